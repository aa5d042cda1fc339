// SHAM: a u16 version, then palettes of 16 words $0RGB: one a line, or one for two lines of a laced picture.
// CTBL is the same without the version.

import { FormatError } from '../../runtime/errors';
import { fieldsDiffer } from '../../screen/copper-load';
import { fieldCount } from '../../screen/mode';
import { colorWord, linePaletteAt, registerCount, setColorWord } from '../../screen/registers';
import type { CodedScreen } from '../../screen/screen';
import { asBuffer } from '../byte-reader';
import { words } from '../fields';
import { chunk } from '../iff';

const REGISTERS = 16;

/** What keeps a SHAM chunk from holding the screen's palettes, if anything. */
export function shamObstacle(screen: CodedScreen): string | undefined {
  if (registerCount(screen) > REGISTERS) return `it has more than ${REGISTERS} registers`;
  if (screen.registerBits > 4) return 'its colours have 24 bits';
  return fieldsDiffer(screen) ? 'it is laced and changes colours on odd lines' : undefined;
}

export function shamChunk(screen: CodedScreen): Uint8Array {
  const parts = [words(0)];
  for (let y = 0; y < screen.height; y += fieldCount(screen.mode)) {
    const palette = linePaletteAt(screen, y);
    parts.push(words(...Array.from({ length: REGISTERS }, (_, register) => colorWord(palette, register))));
  }
  return chunk('SHAM', parts);
}

/** `table` is a CTBL chunk, or a SHAM chunk after its version. Lines past its end keep the last palette. */
export function readPaletteTable(table: Uint8Array, screen: CodedScreen): Uint8Array[] {
  const count = Math.floor(table.length / (REGISTERS * 2));
  if (count === 0) throw new FormatError("the ILBM's table of line palettes is empty");
  const isForPairs = count < screen.height && (fieldCount(screen.mode) === 2 || count === screen.height >> 1);
  const buffer = asBuffer(table);
  return Array.from({ length: screen.height }, (_, y) => {
    const first = Math.min(isForPairs ? y >> 1 : y, count - 1) * REGISTERS;
    const palette = screen.palette.slice();
    for (let register = 0; register < Math.min(REGISTERS, palette.length / 3); register++) {
      setColorWord(palette, register, buffer.readUInt16BE((first + register) * 2));
    }
    return palette;
  });
}
