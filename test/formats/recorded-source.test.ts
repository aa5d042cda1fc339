import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { wrapMacBinary } from '../../src/formats/mac-binary';
import { encodePict } from '../../src/formats/pict/encode';
import { encodePng } from '../../src/formats/png';
import { recordedSource } from '../../src/formats/recorded-source';
import { codedScreen, directScreen } from './screens';

const blackAndWhite = codedScreen({ depth: 1, palette: Uint8Array.of(255, 255, 255, 0, 0, 0) });

function files(source?: string) {
  const pict = encodePict(codedScreen({}), { source });
  return [
    encodeIlbm(codedScreen({}), { source }),
    encodePng(directScreen({}), { source }),
    encodePict(blackAndWhite, { source }),
    pict,
    wrapMacBinary(pict, 'name'),
  ];
}

test('any file name comes back from every format', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 255 }),
    fc.constantFrom('', '"\\\n\0', '\ud800', 'é'.repeat(255)),
  );
  fc.assert(
    fc.property(names, (name) => {
      expect(files(name).map(recordedSource)).toEqual(Array(5).fill(name));
    }),
  );
});

test('a file that records no source gives none', () => {
  expect([...files(), Buffer.from('Made by retroray from "a"')].map(recordedSource)).toEqual(
    Array(6).fill(undefined),
  );
});

test('a file cut at any byte gives the whole name or none', () => {
  for (const file of files('glass.dat')) {
    const answers = new Set(Array.from(file, (_, length) => recordedSource(file.subarray(0, length))));
    expect(answers).toEqual(new Set([undefined, 'glass.dat']));
  }
});
