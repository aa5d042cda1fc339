import { ENCODINGS } from './encodings';
import type { CodedScreen } from './screen';

/** How many colour registers a screen's codes can name. */
export function registerCount({ encoding, depth }: Pick<CodedScreen, 'encoding' | 'depth'>): number {
  return ENCODINGS[encoding].registerCount(depth);
}

/** Every register's colour on line `y`. Those that the screen leaves out are black. */
export function linePaletteAt(screen: CodedScreen, y: number): Uint8Array {
  const registers = new Uint8Array(registerCount(screen) * 3);
  registers.set((screen.linePalettes?.[y] ?? screen.palette).subarray(0, registers.length));
  return registers;
}

export function changedRegisters(before: Uint8Array, after: Uint8Array): number[] {
  const registers: number[] = [];
  for (let at = 0; at < after.length; at += 3) {
    const isSame =
      before[at] === after[at] && before[at + 1] === after[at + 1] && before[at + 2] === after[at + 2];
    if (!isSame) registers.push(at / 3);
  }
  return registers;
}

/** Whether 12-bit registers hold these colours exactly. */
export function isOnRgb12Grid(palette: Uint8Array): boolean {
  return palette.every((byte) => byte % 17 === 0);
}

/** A register as the Amiga's word $0RGB. AGA takes a second word with the low nibbles. */
export function colorWord(palette: Uint8Array, register: number, nibbles: 'high' | 'low' = 'high'): number {
  const shift = nibbles === 'high' ? 4 : 0;
  return palette
    .subarray(register * 3, register * 3 + 3)
    .reduce((word, byte) => (word << 4) | ((byte >> shift) & 15), 0);
}

export function setColorWord(palette: Uint8Array, register: number, word: number): void {
  palette.set([((word >> 8) & 15) * 17, ((word >> 4) & 15) * 17, (word & 15) * 17], register * 3);
}
