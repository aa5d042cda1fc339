// Paints one row of the window. The lines that light it are summed first, while there are still few cells
// across; only then is the sum spread over the row's pixels, masked, and turned into sRGB.

import { List } from '../dither/common/list';
import { add, mul, mulAdd, splat, sub } from '../dither/common/vector';
import { allocate, create } from '../memory/arena';
import { Block } from './block';
import { map, mapLine } from './light-map';

/** Enough for every byte to come back from linear light as it was. */
export const LIGHT_LEVELS: i32 = 16384;

/** How much of its ripple a line loses at full brightness, as its beam swells to fill the gaps. */
const SWELLING: f32 = 0.85;

/** Adding this to a small number leaves it, rounded, in the low bits of the float. */
const ROUNDER: f32 = 8388608;

/** One cell's part in one pixel. */
@unmanaged
class Tap {
  cell: i32 = 0;
  weight: f32 = 0;

  @inline after(count: i32): Tap {
    return changetype<Tap>(changetype<usize>(this) + <usize>count * offsetof<Tap>());
  }

  @inline lightFrom(cells: List<v128>): v128 {
    return f32x4.mul(cells.at(this.cell), f32x4.splat(this.weight));
  }
}

/** The sRGB byte of each level of light. */
@unmanaged
class ByteTable {
  @inline at(level: i32): u32 {
    return load<u8>(changetype<usize>(this) + level);
  }

  /** Each lane has its level in its low half. */
  @inline pixelOf(levels: v128): u32 {
    const red = this.at(i16x8.extract_lane_u(levels, 0));
    const green = this.at(i16x8.extract_lane_u(levels, 2));
    return (red << 16) | (green << 8) | this.at(i16x8.extract_lane_u(levels, 4));
  }
}

const byteOfLevel = changetype<ByteTable>(allocate(LIGHT_LEVELS + 1));
const sum = create<Block>();
const taps = create<Block>();
const masks = create<Block>();
const frame = create<Block>();
let rowWidth = 0;
let tapsPerPixel = 0;

/** For the host to fill: the sRGB byte of each level of light, from 0 to `LIGHT_LEVELS`. */
export function byteTable(): usize {
  return changetype<usize>(byteOfLevel);
}

/** Call after `shapeMap`. Returns the frame, whose pixels are words 0x00RRGGBB. */
export function shapeFrame(width: i32, height: i32): usize {
  rowWidth = width;
  sum.reserve(<usize>map.columns * sizeof<v128>());
  return frame.reserve(<usize>(width * height) * sizeof<u32>());
}

/** Call before `setTap`. */
export function shapeTaps(perPixel: i32): void {
  tapsPerPixel = perPixel;
  taps.reserve(<usize>(rowWidth * perPixel) * offsetof<Tap>());
}

export function setTap(x: i32, index: i32, cell: i32, weight: f32): void {
  const tap = changetype<Tap>(taps.address).after(x * tapsPerPixel + index);
  tap.cell = cell;
  tap.weight = weight;
}

/** For the host to fill before each row: one period of the mask, as four floats from -1 to 1 a pixel. */
export function maskPattern(period: i32): usize {
  return masks.reserve(<usize>period * sizeof<v128>());
}

export function startRow(): void {
  changetype<List<v128>>(sum.address).clear(map.columns);
}

/** `ripple` is what a dim line adds to `weight`: above 0 in the middle of the line, and below 0 at its edges. */
export function addLine(line: i32, weight: f32, ripple: f32): void {
  const total = changetype<List<v128>>(sum.address);
  const cells = mapLine(line);
  const dimGain = splat(weight + ripple);
  const gainByLight = splat(-ripple * SWELLING);
  for (let x = 0, columns = map.columns; x < columns; x++) {
    const light = cells.at(x);
    total.set(x, mulAdd(light, mulAdd(light, gainByLight, dimGain), total.at(x)));
  }
}

export function finishRow(y: i32, maskPeriod: i32): void {
  const total = changetype<List<v128>>(sum.address);
  for (let x = 0, columns = map.columns; x < columns; x++) {
    total.set(x, f32x4.pmin(f32x4.pmax(total.at(x), splat(0)), splat(1)));
  }
  spreadRow(y, maskPeriod, tapsPerPixel);
}

function spreadRow(y: i32, maskPeriod: i32, tapCount: i32): void {
  const total = changetype<List<v128>>(sum.address);
  const mask = changetype<List<v128>>(masks.address);
  const pixels = changetype<List<u32>>(frame.address).from(y * rowWidth);
  const bytes = byteOfLevel;
  const levels = splat(<f32>LIGHT_LEVELS);
  const rounder = splat(ROUNDER);
  let tap = changetype<Tap>(taps.address);
  for (let x = 0, phase = 0, width = rowWidth; x < width; x++) {
    let light = tap.lightFrom(total);
    if (tapCount > 1) light = add(light, tap.after(1).lightFrom(total));
    for (let i = 2; i < tapCount; i++) light = add(light, tap.after(i).lightFrom(total));
    tap = tap.after(tapCount);

    // The mask fades towards black and white, so it never clips, and takes no light away.
    const masked = mulAdd(sub(light, mul(light, light)), mask.at(phase), light);
    pixels.set(x, bytes.pixelOf(mulAdd(masked, levels, rounder)));
    if (++phase === maskPeriod) phase = 0;
  }
}
