import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chunk, form } from '../../../src/formats/iff';
import { encodeIlbm } from '../../../src/formats/ilbm/encode';
import { listPalettes, loadPalette } from '../../../src/formats/palette/load';
import { encodePict } from '../../../src/formats/pict/encode';
import { LimitError } from '../../../src/runtime/errors';
import { scratchFolder } from '../../support/command';
import { corpusPath, needCorpus } from '../../support/requirements';
import { codedScreen, directScreen, MAC } from '../screens';

function load(content: string | Uint8Array) {
  const path = join(scratchFolder(), 'colours');
  writeFileSync(path, content);
  return loadPalette(path);
}

test('the built-in palettes have their sizes, and titles', () => {
  const sizes = { magicwb: 8, 'workbench-1.3': 4, 'workbench-2.0': 4 };
  expect(listPalettes().length).toBe(14);
  for (const { name, title, colors } of listPalettes()) {
    expect(colors.length / 3, name).toBe(sizes[name] ?? Number(name.split('-').at(-1)));
    expect(title, name).toBeTypeOf('string');
  }
});

test('a built-in name is found in any letter case', async () => {
  expect(Buffer.from((await loadPalette('Workbench-1.3')).colors).toString('hex')).toBe(
    '0055aaffffff000022ff8800',
  );
});

test.for([
  ['mac-16', 'v2-4bit-banded-nohdr.pict'],
  ['mac-256', 'v2-8bit-rb232-nohdr.pict'],
])('%s is the colour table of a picture made on a Mac', async ([name, file], context) => {
  needCorpus(context);
  expect((await loadPalette(name)).colors).toEqual(
    (await loadPalette(corpusPath('retro/pict', file))).colors,
  );
});

test.for([
  'GIMP Palette\nName: Two\nColumns: 2\n# note\n  0  17 34\tNight 2\n255 136 0\n',
  'JASC-PAL\n0100\n2\n0 17 34\n255 136 0\n',
  '001122\nff8800\n',
  '#001122\n$F80',
])('%j is read however it was saved', async (clean) => {
  const variants = [
    clean,
    `\ufeff${clean.replaceAll('\n', '\r\n')}\x1a`,
    clean.replaceAll('\n', '\r').toLowerCase(),
    `\n${clean.replaceAll('\n', ' \n\n').replaceAll(' ', '\t')}`,
  ];
  for (const variant of variants) expect([...(await load(variant)).colors]).toEqual([0, 17, 34, 255, 136, 0]);
});

test('an ILBM or PICT gives its palette, and so does an ILBM that is only a palette', async () => {
  const screen = codedScreen({});
  const expected = { colors: screen.palette };
  expect(await load(encodeIlbm(screen))).toMatchObject(expected);
  expect(await load(form('ILBM', [chunk('CMAP', [screen.palette])]))).toMatchObject(expected);
  expect(await load(encodePict({ ...screen, mode: MAC }))).toMatchObject(expected);
});

test.for([
  ['GIMP Palette\n\n0 0 256\n', /colours:3:1: expected red, green and blue/],
  ['JASC-PAL\n0100\n2\n0 0 0\n', /colours:3:1: expected the number of colours/],
  ['001122\n00112\n', /colours:2:1: expected a colour as RRGGBB/],
  ['hello', /colours:1:1: expected a GIMP, JASC/],
  ['', /no colours/],
  ['000000\n'.repeat(257), LimitError],
  [encodeIlbm(directScreen({})), /colours: only an ILBM or PICT of 256 colours/],
] as const)('bad palette %# is refused with its place and cause', async ([content, error]) => {
  await expect(load(content)).rejects.toThrow(error);
});

test('an unknown name lists the built-in ones', async () => {
  await expect(loadPalette('workbench')).rejects.toThrow(/neither a file nor .*workbench-1\.3/);
});
