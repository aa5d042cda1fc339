// The ways in which a pixel's code leads to its colour. scan-out.ts carries them out.

export interface Encoding {
  /** Both are given the number of planes. */
  name: (depth: number) => string;
  registerCount: (depth: number) => number;
  /** The most planes that it has without AGA. */
  planes: number;
  /** Its bits in a mode id of graphics.library, which an ILBM stores, and in the register BPLCON0. */
  modeIdBits: number;
  controlBits: number;
}

export type EncodingName = 'indexed' | 'ehb' | 'ham';

export const ENCODINGS: Readonly<Record<EncodingName, Encoding>> = {
  indexed: {
    name: (depth) => `${2 ** depth} colours`,
    registerCount: (depth) => 2 ** depth,
    planes: 5,
    modeIdBits: 0,
    controlBits: 0,
  },
  ehb: { name: () => 'EHB', registerCount: () => 32, planes: 6, modeIdBits: 0x80, controlBits: 0 },
  ham: {
    name: (depth) => `HAM${depth}`,
    registerCount: (depth) => 2 ** hamDataBits(depth),
    planes: 6,
    modeIdBits: 0x800,
    controlBits: 0x800,
  },
};

/** The bits of a HAM code below its two control bits. Five planes are HAM6 with one control bit, and seven HAM8. */
export function hamDataBits(depth: number): 4 | 6 {
  return depth <= 6 ? 4 : 6;
}

/** A channel of an EHB register's darker twin. OCS halves the 4-bit level, so $F gives $77, not $7F. */
export function halfBright(byte: number, registerBits: 4 | 8): number {
  return registerBits === 4 ? (byte >> 5) * 17 : byte >> 1;
}
