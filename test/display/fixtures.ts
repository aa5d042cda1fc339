import type { Framebuffer } from '../../src/picture/framebuffer';
import { DEFAULT_AMIGA_MODE, type Mode } from '../../src/screen/mode';
import type { CodedScreen } from '../../src/screen/screen';

export const BORDER = [0x11, 0x44, 0x88];

/** No pixel has its neighbour's colour, or colour 0. */
export function stripedScreen(width = 320, height = 400, mode: Mode = DEFAULT_AMIGA_MODE): CodedScreen {
  const palette = Uint8Array.from({ length: 32 * 3 }, (_, i) => BORDER[i] ?? (((i * 7) % 13) + 2) * 17);
  const codes = Uint8Array.from(
    { length: width * height },
    (_, i) => 1 + ((i + 5 * Math.floor(i / width)) % 11),
  );
  return { width, height, mode, encoding: 'indexed', depth: 5, registerBits: 4, palette, codes };
}

/** An odd width, so that its rows are not whole words. */
export function gradientPicture(): Framebuffer {
  return { width: 101, height: 50, rgb: Uint8Array.from({ length: 101 * 50 * 3 }, (_, i) => 1 + (i % 251)) };
}

/** Unlaced, with every pixel in a range of registers that cycles. */
export function cyclingScreen(stepsPerSecond: number): CodedScreen {
  const cycles = [{ low: 1, high: 11, stepsPerSecond, active: true, reversed: false }];
  return { ...stripedScreen(320, 200, { ...DEFAULT_AMIGA_MODE, laced: false }), cycles };
}
