// Seeded screens of every kind for the format tests.
import fc from 'fast-check';
import type { AmigaMode, Mode } from '../../src/screen/mode';
import { registerCount } from '../../src/screen/registers';
import type { CodedScreen, DirectScreen } from '../../src/screen/screen';

export const LORES: AmigaMode = { machine: 'amiga', standard: 'ntsc', resolution: 'lores', laced: false };
export const LACED: AmigaMode = { ...LORES, laced: true };
export const MAC: Mode = { machine: 'mac' };

/** Random bytes with runs in them, so that packing has both kinds of work. */
export function noise(length: number, seed: number): Uint8Array {
  let state = seed + 1;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  };
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const run = next() < 4 ? next() : 1;
    bytes.fill(next(), at, at + run);
    at += run;
  }
  return bytes;
}

export function codedScreen(given: Partial<CodedScreen>, seed = 0): CodedScreen {
  const { width = 37, height = 6, encoding = 'indexed', depth = 4, mode = LORES } = given;
  const registerBits = given.registerBits ?? (depth > 6 || mode.machine === 'mac' ? 8 : 4);
  const codes = noise(width * height, seed).map((byte) => byte & ((1 << depth) - 1));
  const colors = noise(registerCount({ encoding, depth }) * 3, seed + 1);
  const palette = registerBits === 4 ? colors.map((byte) => (byte >> 4) * 17) : colors;
  return { width, height, encoding, depth, mode, registerBits, codes, palette, ...given };
}

export function directScreen(given: Partial<DirectScreen>, seed = 0): DirectScreen {
  const { width = 37, height = 6, depth = 24, mode = LORES } = given;
  const rgb = noise(width * height * 3, seed).map((byte) =>
    depth === 16 ? (byte & 0xf8) | (byte >> 5) : byte,
  );
  return { width, height, encoding: 'direct', depth, mode, rgb };
}

/** Changes that many registers, never the first, on every `lines`th line. */
export function sliced(screen: CodedScreen, changes: number, lines = 1): CodedScreen {
  const linePalettes = [screen.palette];
  for (let y = 1; y < screen.height; y++) {
    const palette = linePalettes[y - 1].slice();
    for (let change = 0; change < changes && y % lines === 0; change++) {
      const at = (1 + ((y * 5 + change) % (palette.length / 3 - 1))) * 3 + (y % 3);
      palette[at] = (palette[at] + 17 * (1 + (y % 7))) % (screen.registerBits === 4 ? 272 : 256);
    }
    linePalettes.push(palette);
  }
  return { ...screen, linePalettes };
}

export const seeds = fc.nat(2 ** 30);
