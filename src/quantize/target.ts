// Checks the options, and turns them into the facts about a screen that the rest of the quantizer needs.
import { OptionError } from '../runtime/errors';
import { fieldCount, screenSize } from '../screen/mode';
import type { Screen } from '../screen/screen';
import { BLACK, type Color, channelsOf, colorAt, colorsFromBytes, WHITE } from './color';
import { type Colors, DITHERS, type Dither, type QuantizeOptions } from './options';

/** What the copper can write between two lines: with the machine to itself, and under the operating system. */
const MOST_CHANGES = { sham: 15, pchg: 7 };

/** From this many colours up, a Mac's white and black cost too little to notice. */
const MAC_ENDS_FROM = 64;

export interface Target {
  encoding: Screen['encoding'];
  depth: number;
  registerBits: 4 | 8;
  registerCount: number;
  /** The stored bytes that a channel can be set to by itself, in HAM or on a direct screen. */
  levels: number[];
  /** The bits of a channel that setting it leaves alone. */
  keptBits: number;
  slices?: { lines: number; mostChanges: number };
  dither: Dither;
  isHasty?: boolean;
  isMac: boolean;
  hasMacGamma: boolean;
  /** Stored colours that the user gave, by register. */
  given: Map<number, Color>;
  /** Colours that the machine likes in certain registers. They give way to a picture that fits only without them. */
  customary: Map<number, Color>;
  reserved: Set<number>;
  /** The stored bytes of a palette that several pictures share. */
  shared?: Uint8Array;
}

/** `width` is the picture's, where that is known. */
export function resolveTarget(options: QuantizeOptions, width = 0): Target {
  if (!options?.mode?.machine || !options.colors)
    throw new OptionError(
      "quantizing needs a mode and colors, such as DEFAULT_AMIGA_MODE and { kind: 'ham', depth: 6 }",
    );
  const { mode, colors, dither = 'perceptual' } = options;
  const isMac = mode.machine === 'mac';
  if (!DITHERS.includes(dither)) throw new OptionError(`the dither must be one of ${DITHERS.join(', ')}`);
  if (isMac && (colors.kind === 'ham' || colors.kind === 'ehb')) {
    throw new OptionError(`a Mac has no ${colors.kind.toUpperCase()} mode`);
  }
  const layout = layoutOf(colors, isMac);
  const registerBits = options.registerBits ?? (isMac || layout.registerCount > 32 ? 8 : 4);
  if (registerBits === 4 && (isMac || layout.keptBits > 0)) {
    throw new OptionError(`${isMac ? 'a Mac' : 'HAM8'} has 24-bit colour registers, not 12-bit ones`);
  }
  const sliced = colors.kind === 'ham' ? colors.sliced : undefined;
  if (sliced && registerBits !== 4) throw new OptionError('only HAM6 with 12-bit registers can be sliced');
  if (options.palette && options.palette.length !== layout.registerCount * 3) {
    throw new OptionError(`the shared palette must have ${layout.registerCount} colours for this screen`);
  }
  const reserved = new Set(options.reserved);
  const given = givenColors(options, reserved, layout.registerCount, registerBits);
  // Both fields of a laced screen run the same copper list.
  const lines = fieldCount(mode);
  // Overscan takes the time that SHAM's further changes need.
  const isOverscan = width > screenSize(mode).width;
  return {
    ...layout,
    registerBits,
    slices: sliced && { lines, mostChanges: MOST_CHANGES[isOverscan ? 'pchg' : sliced] },
    dither,
    isHasty: options.isHasty,
    isMac,
    hasMacGamma: isMac && options.gamma !== 'none',
    given,
    customary: new Map(customaryColors(options, layout.registerCount).filter(([index]) => !given.has(index))),
    reserved,
    shared:
      options.palette &&
      withGiven(
        options.palette.map((byte) => roundToRegister(byte, registerBits)),
        given,
      ),
  };
}

/** Writes the given colours into a palette's bytes. */
export function withGiven(palette: Uint8Array, given: Target['given']): Uint8Array {
  for (const [index, color] of given) palette.set(channelsOf(color), index * 3);
  return palette;
}

function roundToRegister(byte: number, bits: 4 | 8): number {
  return bits === 4 ? Math.round(byte / 17) * 17 : byte;
}

type Layout = Pick<Target, 'encoding' | 'depth' | 'registerCount' | 'levels' | 'keptBits'>;

function layoutOf(colors: Colors, isMac: boolean): Layout {
  const levels = (count: number, byteOf: (level: number) => number): number[] =>
    Array.from({ length: count }, (_, level) => byteOf(level));
  switch (colors.kind) {
    case 'ham':
      checkDepth(colors, [6, 8]);
      return colors.depth === 6
        ? { encoding: 'ham', depth: 6, registerCount: 16, levels: levels(16, (v) => v * 17), keptBits: 0 }
        : { encoding: 'ham', depth: 8, registerCount: 64, levels: levels(64, (v) => v << 2), keptBits: 3 };
    case 'ehb':
      return { encoding: 'ehb', depth: 6, registerCount: 32, levels: [], keptBits: 0 };
    case 'direct': {
      checkDepth(colors, [16, 24]);
      const bytes = colors.depth === 16 ? levels(32, (v) => (v << 3) | (v >> 2)) : levels(256, (v) => v);
      return { encoding: 'direct', depth: colors.depth, registerCount: 0, levels: bytes, keptBits: 0 };
    }
    case 'fitted':
      return indexedLayout(colors.count, 2, isMac);
    case 'fixed':
      return indexedLayout(colors.palette.length / 3, 1, isMac);
    default:
      throw new OptionError('the kind of colors must be ham, ehb, fitted, fixed or direct');
  }
}

function checkDepth({ kind, depth }: { kind: string; depth: number }, depths: number[]): void {
  if (!depths.includes(depth))
    throw new OptionError(`${kind} colors have a depth of ${depths.join(' or ')}, not ${depth}`);
}

function indexedLayout(count: number, least: number, isMac: boolean): Layout {
  if (!Number.isInteger(count) || count < least || count > 256) {
    throw new OptionError(`a palette has from ${least} to 256 colours, not ${count}`);
  }
  const bits = Math.max(1, Math.ceil(Math.log2(count)));
  // QuickDraw has only depths of 1, 2, 4 and 8.
  const depth = isMac ? 2 ** Math.ceil(Math.log2(bits)) : bits;
  return { encoding: 'indexed', depth, registerCount: count, levels: [], keptBits: 0 };
}

function givenColors(
  { colors, locked }: QuantizeOptions,
  reserved: Set<number>,
  count: number,
  bits: 4 | 8,
): Map<number, Color> {
  for (const index of [...reserved, ...(locked?.keys() ?? [])]) {
    if (count === 0) throw new OptionError('a direct-colour screen has no registers to lock or reserve');
    if (!Number.isInteger(index) || index < 0 || index >= count) {
      throw new OptionError(`there is no register ${index}: this screen has 0 to ${count - 1}`);
    }
  }
  if (count > 0 && reserved.size === count)
    throw new OptionError('every register is reserved, so none is left for the picture');

  const round = (byte: number): number => roundToRegister(byte, bits);
  const given = new Map([...reserved].map((index) => [index, BLACK]));
  const fixed = colors.kind === 'fixed' ? colorsFromBytes(colors.palette.map(round)) : [];
  for (const [index, color] of fixed.entries()) given.set(index, color);
  for (const [index, rgb] of locked ?? []) {
    if (!rgb.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 255)) {
      throw new OptionError(`the colour locked in register ${index} must be three numbers from 0 to 255`);
    }
    given.set(index, colorAt(rgb.map(round), 0));
  }
  return given;
}

function customaryColors({ mode, border }: QuantizeOptions, count: number): [number, Color][] {
  if (mode.machine === 'amiga') return border === 'free' || count === 0 ? [] : [[0, BLACK]];
  // A 1-bit Mac screen has no other colours.
  if (count < MAC_ENDS_FROM && count !== 2) return [];
  return [
    [0, WHITE],
    [count - 1, BLACK],
  ];
}
