import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeRaw } from '../../../src/formats/raw/encode';
import { OptionError } from '../../../src/runtime/errors';
import { scratchFolder } from '../../support/command';
import { run } from '../../support/decoders';
import { gnuAssemble } from '../../support/gnu-assembler';
import { needPrograms } from '../../support/requirements';
import { codedScreen, directScreen, LACED, LORES, MAC, sliced } from '../screens';

const hex = ({ bytes }) => Buffer.from(bytes).toString('hex').match(/.{4}/g).join(' ');
const text = ({ bytes }) => Buffer.from(bytes).toString();
const path = 'art/logo.raw';
const tiny = codedScreen({
  width: 2,
  height: 2,
  depth: 2,
  codes: Uint8Array.of(1, 2, 3, 1),
  palette: Uint8Array.of(0, 0, 0, 0x11, 0x22, 0x33),
});

/** Runs a list as the copper would, and gives the 24-bit registers at the start of each beam line. */
function runCopper(list: Uint8Array, firstLine: number, lines: number): Uint8Array[] {
  const buffer = Buffer.from(list);
  const registers = new Uint8Array(768);
  const seen: Uint8Array[] = [];
  let [line, position, bplcon3] = [0, 0, 0];
  for (let at = 0; buffer.readUInt32BE(at) !== 0xfffffffe; at += 4) {
    const [first, second] = [buffer.readUInt16BE(at), buffer.readUInt16BE(at + 2)];
    if (first & 1) {
      // The next instruction comes too late for the line whose end was waited for.
      if (position >= 0xde) [line, position] = [line + 1, 0];
      if (first >> 8 >= (line & 255)) [line, position] = [(line & 256) + (first >> 8), first & 0xfe];
      // A wait that ends in the left border is in time for its own line.
      while (seen.length <= (position < 0x28 ? line - 1 : line)) seen.push(registers.slice());
    } else if (first === 0x106) {
      bplcon3 = second;
    } else {
      const register = (bplcon3 >> 13) * 32 + (first - 0x180) / 2;
      for (let channel = 0; channel < 3; channel++) {
        const [index, nibble] = [register * 3 + channel, (second >> (8 - channel * 4)) & 15];
        registers[index] = bplcon3 & 0x200 ? (registers[index] & 0xf0) | nibble : nibble * 17;
      }
    }
  }
  return Array.from({ length: lines }, (_, y) => seen[firstLine + y] ?? registers);
}

test('planes come one after another, or a row of each for every line', () => {
  const [planes, palette] = encodeRaw(tiny, { path });
  expect([planes.path, hex(planes)]).toEqual([path, '8000 c000 4000 8000']);
  expect([palette.path, hex(palette)]).toEqual(['art/logo.palette.raw', '0000 0123 0000 0000']);
  expect(hex(encodeRaw(tiny, { path, layout: 'interleaved' })[0])).toBe('8000 4000 c000 8000');
});

test("HAM8's control bits go in the first two planes, and its colours take two words", () => {
  const codes = Uint8Array.of(0b01_000000, 0b10_000001);
  const screen = codedScreen({
    encoding: 'ham',
    depth: 8,
    width: 2,
    height: 1,
    codes,
    palette: Uint8Array.of(0x12, 0x34, 0x56),
  });
  const [planes, palette] = encodeRaw(screen, { path });
  expect(hex(planes)).toBe('8000 4000 4000 0000 0000 0000 0000 0000');
  expect(hex(palette)).toBe(`0135 0246${' 0000'.repeat(126)}`);
});

test('a copper list sets each register and ends', () => {
  const [, copper] = encodeRaw(tiny, { path, palette: 'copper' });
  expect([copper.path, hex(copper)]).toEqual([
    'art/logo.copper.raw',
    '0180 0000 0182 0123 0184 0000 0186 0000 ffff fffe',
  ]);
});

const PAL = { ...LORES, standard: 'pal' } as const;

test.for([
  ['256 colours', codedScreen({ depth: 8 }), 44],
  ['a sliced PAL screen', sliced(codedScreen({ mode: PAL, height: 256 }), 15), 44],
  ['a screen with no change at line 256', sliced(codedScreen({ mode: PAL, height: 256 }), 7, 5), 44],
  ['a sliced overscan screen', sliced(codedScreen({ mode: PAL, height: 290 }), 7), 24],
  ['a sliced NTSC overscan screen', sliced(codedScreen({ width: 368, height: 240 }), 7), 21],
  ['a sliced AGA screen', sliced(codedScreen({ depth: 8 }), 4), 44],
  ['a laced screen', sliced(codedScreen({ mode: LACED, height: 400 }), 7, 2), 44],
  ['a laced screen whose fields differ', sliced(codedScreen({ mode: LACED, height: 400 }), 3), 44],
] as const)('the copper gives every line of %s its colours', ([, screen, firstLine]) => {
  const [, ...lists] = encodeRaw(screen, { path, palette: 'copper' });
  const fields = screen.mode.laced ? 2 : 1;
  const seen = lists.map((list) => runCopper(list.bytes, firstLine, screen.height));
  for (let y = 0; y < screen.height; y++) {
    const expected = screen.linePalettes?.[y] ?? screen.palette;
    expect(seen[y % lists.length][Math.floor(y / fields)].subarray(0, expected.length), `line ${y}`).toEqual(
      expected,
    );
  }
});

test('as words, a sliced screen has a palette for each line', () => {
  expect(encodeRaw(sliced(codedScreen({ height: 5 }), 3), { path })[1].bytes.length).toBe(5 * 16 * 2);
});

test('assembler source has the sizes and the same words', () => {
  const files = encodeRaw({ ...tiny, mode: LACED }, { path, form: 'asm', layout: 'interleaved' });
  expect(files.map((file) => file.path)).toEqual(['art/logo.s']);
  expect(text(files[0])).toContain('LOGO_MODULO\tequ\t6\n');
  expect(text(files[0])).toContain('logo_planes:\n\tdc.w\t$8000,$4000,$c000,$8000\n');
});

test("GNU's assembler makes the binary files' bytes of the assembler source", (context) => {
  const screen = sliced(codedScreen({ mode: LACED }), 3);
  const [source] = encodeRaw(screen, { path, palette: 'copper', form: 'asm' });
  const binary = Buffer.concat(encodeRaw(screen, { path, palette: 'copper' }).map(({ bytes }) => bytes));
  expect(gnuAssemble(context, source.bytes)).toEqual(binary);
});

test.for(['logo.c', '3d */ #error "x"\n??/.raw', '日本.raw', 'int.raw'])(
  'C source for %j compiles, and holds the same words',
  (name, context) => {
    needPrograms(context, 'gcc');
    const screen = codedScreen({});
    const source = text(encodeRaw(screen, { path: name, form: 'c' })[0]);
    const [planes] = /\w+_planes/.exec(source);
    const main = `#include <stdio.h>\nint main(void) { unsigned i;
    for (i = 0; i < sizeof ${planes} / 2; i++) printf("%04x ", ${planes}[i]);
    return 0; }\n`;
    const program = join(scratchFolder(), 'program');
    writeFileSync(`${program}.c`, source + main);
    run('gcc', ['-std=c89', '-pedantic', '-Wall', '-Werror', '-o', program, `${program}.c`]);
    expect(run(program, []).toString().trim()).toBe(hex(encodeRaw(screen, { path })[0]));
  },
);

test('any file name changes nothing in the source but the symbols', () => {
  const withoutSymbols = (name: string, form) =>
    text(encodeRaw(tiny, { path: `${name}.raw`, form })[0]).replace(
      /\b[a-z]\w*_(?=planes|palette|width|height|depth|row_|modulo|colors)/gi,
      '',
    );
  fc.assert(
    fc.property(
      fc.oneof(fc.string(), fc.string({ unit: 'binary' })),
      fc.constantFrom('c', 'asm'),
      (name, form) => {
        expect(withoutSymbols(name, form)).toBe(withoutSymbols('logo', form));
      },
    ),
  );
});

test('what no Amiga can fetch is refused', () => {
  expect(() => encodeRaw(directScreen({}), { path })).toThrow(OptionError);
  expect(() => encodeRaw(codedScreen({ mode: MAC }), { path })).toThrow(OptionError);
  expect(() => encodeRaw(sliced(codedScreen({ height: 300 }), 1), { path, palette: 'copper' })).toThrow(
    /at most 240/,
  );
});
