// The ANHD chunk, 40 bytes: u8 operation, mask; u16 width, height; s16 x, y; u32 time since the start, and since the
// frame before; u8 interleave, pad; u32 option bits; 16 zero bytes.
// Deluxe Paint's DPAN chunk, 8 bytes: u16 version, frames without the loop's copies; u8 frames a second; 3 zero bytes.
import type { Size } from '../../picture/framebuffer';
import { ByteReader } from '../byte-reader';
import { bytes, longs, words } from '../fields';
import { chunk } from '../iff';

export const Operation = { body: 0, byteColumns: 5, wideColumns: 7 } as const;

/** An ANIM counts time in these, whatever its video standard. */
export const JIFFIES_A_SECOND = 60;
/** A pace that an unexpanded Amiga keeps up. */
export const DEFAULT_FPS = 15;
/** The most that DPAN can count. */
export const MAX_FRAMES = 65535;

const DPAN_VERSION = 3;
const LONG_DATA = 1;
const EXCLUSIVE_OR = 2;

export interface FrameHeader {
  operation: number;
  /** Jiffies since the frame before. */
  delay: number;
  /** The delta changes the frame before, and not, as with two buffers, the one before that. */
  changesPrevious: boolean;
  hasLongData: boolean;
  isExclusiveOr: boolean;
}

export interface Summary {
  count: number;
  fps: number;
}

export function frameHeaderChunk(operation: number, size: Size, start: number, delay: number): Uint8Array {
  return chunk('ANHD', [
    bytes(operation, 0),
    words(size.width, size.height, 0, 0),
    longs(start, delay),
    new Uint8Array(22),
  ]);
}

export function readFrameHeader(data: Uint8Array): FrameHeader {
  const reader = new ByteReader(data, 'its ANHD chunk');
  const operation = reader.u8();
  reader.skip(13);
  const delay = reader.u32();
  const interleave = reader.u8();
  reader.skip(1);
  const bits = reader.u32();
  return {
    operation,
    delay,
    changesPrevious: interleave === 1,
    hasLongData: (bits & LONG_DATA) !== 0,
    isExclusiveOr: (bits & EXCLUSIVE_OR) !== 0,
  };
}

export function summaryChunk({ count, fps }: Summary): Uint8Array {
  return chunk('DPAN', [words(DPAN_VERSION, count), bytes(Math.max(1, Math.round(fps)), 0, 0, 0)]);
}

export function readSummary(data: Uint8Array): Summary {
  const reader = new ByteReader(data, 'its DPAN chunk');
  reader.skip(2);
  return { count: reader.u16(), fps: reader.u8() };
}
