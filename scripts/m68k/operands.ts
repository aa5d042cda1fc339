// The 68000's addressing modes in Motorola syntax, as far as the viewer uses them.

/** What an instruction needs to know about the program around it. */
export interface Context {
  /** Where the instruction starts. */
  address: number;
  evaluate(expression: string): number;
  /** Gives the value's low `bits` bits, after checking that it lies between `least` and `most`. */
  field(value: number, bits: number, least?: number, most?: number): number;
}

export type Size = 'b' | 'w' | 'l';

/** Data and address registers, memory that can be written, memory relative to the program, and a number. */
export type Kind = 'data' | 'address' | 'memory' | 'increment' | 'relative' | 'immediate';

export interface Operand {
  kind: Kind;
  /** Three bits of mode and three of register. */
  bits: number;
  /** The words that follow the opcode, when `before` of them are there already. */
  extension(size: Size, before: number): number[];
}

const REGISTER_MODES: [pattern: RegExp, kind: Kind, mode: number][] = [
  [/^d([0-7])$/, 'data', 0o00],
  [/^a([0-7])$/, 'address', 0o10],
  [/^\(a([0-7])\)$/, 'memory', 0o20],
  [/^\(a([0-7])\)\+$/, 'increment', 0o30],
];

export function parseOperand(text: string, { address, evaluate, field }: Context): Operand {
  const signedWord = (value: number): number[] => [field(value, 16, -0x8000, 0x7fff)];
  const number = (value: number, size: Size): number[] =>
    size === 'l' ? [value >>> 16, value & 0xffff] : [field(value, size === 'b' ? 8 : 16)];

  for (const [pattern, kind, mode] of REGISTER_MODES) {
    const register = pattern.exec(text)?.[1];
    if (register) return { kind, bits: mode | Number(register), extension: () => [] };
  }
  if (text.startsWith('#')) {
    return { kind: 'immediate', bits: 0o74, extension: (size) => number(evaluate(text.slice(1)), size) };
  }
  const [, place, width] = /^\((.+)\)\.([wl])$/.exec(text) ?? [];
  if (width === 'w') return { kind: 'memory', bits: 0o70, extension: () => signedWord(evaluate(place)) };
  if (width === 'l') return { kind: 'memory', bits: 0o71, extension: () => number(evaluate(place), 'l') };

  const [, offset, base] = /^(.+)\((a[0-7]|pc)\)$/.exec(text) ?? [];
  if (!base) throw new Error(`${text} is not an addressing mode`);
  if (base === 'pc') {
    const extension = (_: Size, before: number): number[] =>
      signedWord(evaluate(offset) - (address + 2 + 2 * before));
    return { kind: 'relative', bits: 0o72, extension };
  }
  return { kind: 'memory', bits: 0o50 | Number(base[1]), extension: () => signedWord(evaluate(offset)) };
}
