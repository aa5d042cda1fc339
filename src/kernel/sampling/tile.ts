import { count, countMany } from '../counters';
import { fromBytes, mix, toBytes } from '../math/color';
import { lesser } from '../math/scalar';
import { Counter } from '../shared/kinds';
import { world } from '../world';
import { EdgeSampler } from './edges';
import { FixedSampler } from './fixed';
import { GridSampler } from './grid';
import { LensSampler } from './lens';
import { NoiseSampler } from './noise';
import { beginRectangle, isBlank, SamplerKind } from './sampler';
import { VarianceSampler } from './variance';

function tracePixel(x: i32, y: i32): u32 {
  const sampler = world.sampler;
  if (sampler.kind === SamplerKind.Fixed) return changetype<FixedSampler>(sampler).pixelAt(x, y);
  if (sampler.kind === SamplerKind.Edges) return changetype<EdgeSampler>(sampler).pixelAt(x, y);
  if (sampler.kind === SamplerKind.Noise) return changetype<NoiseSampler>(sampler).pixelAt(x, y);
  if (sampler.kind === SamplerKind.Grid) return changetype<GridSampler>(sampler).pixelAt(x, y);
  if (sampler.kind === SamplerKind.Lens) return changetype<LensSampler>(sampler).pixelAt(x, y);
  return changetype<VarianceSampler>(sampler).pixelAt(x, y);
}

/** A rectangle of the picture, with its last column and row. */
@unmanaged
export class PictureTile {
  /** The whole picture's red, green and blue bytes. */
  rgb: usize = 0;
  left: i32 = 0;
  top: i32 = 0;
  right: i32 = 0;
  bottom: i32 = 0;

  /** Traces the corners and every `spacing`-th pixel each way between them, and guesses the others. */
  trace(spacing: i32): void {
    beginRectangle(this.left, this.top, this.right, this.bottom);
    if (isBlank() && world.sampler.raysWhenPlain > 0) {
      this.fillBlank();
      return;
    }
    for (let y = this.top; y <= this.bottom; y = nextTraced(y, this.bottom, spacing)) {
      for (let x = this.left; x <= this.right; x = nextTraced(x, this.right, spacing)) {
        this.setPixel(x, y, tracePixel(x, y));
      }
    }
    if (spacing > 1) this.guessBetween(spacing);
  }

  /** The tile's beam has already shown that all its rays miss, so one pixel stands for the rest. */
  fillBlank(): void {
    const bytes = tracePixel(this.left, this.top);
    for (let y = this.top; y <= this.bottom; y++) {
      for (let x = this.left; x <= this.right; x++) this.setPixel(x, y, bytes);
    }
    const others = (this.right - this.left + 1) * (this.bottom - this.top + 1) - 1;
    countMany(Counter.EyeRays, others * world.sampler.raysWhenPlain);
  }

  guessBetween(spacing: i32): void {
    for (let y = this.top; y <= this.bottom; y++) {
      const above = y === this.bottom ? y : y - ((y - this.top) % spacing);
      const below = lesser(above + spacing, this.bottom);
      for (let x = this.left; x <= this.right; x++) {
        const before = x === this.right ? x : x - ((x - this.left) % spacing);
        const after = lesser(before + spacing, this.right);
        if (x === before && y === above) continue;
        const across = <f64>(x - before) / (after - before);
        const upper = mix(this.colorAt(before, above), this.colorAt(after, above), across);
        const lower = mix(this.colorAt(before, below), this.colorAt(after, below), across);
        this.setPixel(x, y, toBytes(mix(upper, lower, <f64>(y - above) / (below - above))));
        count(Counter.GuessedPixels);
      }
    }
  }

  @inline addressOf(x: i32, y: i32): usize {
    return this.rgb + <usize>(y * world.width + x) * 3;
  }

  @inline colorAt(x: i32, y: i32): v128 {
    const address = this.addressOf(x, y);
    return fromBytes(<u32>load<u16>(address) | ((<u32>load<u8>(address, 2)) << 16));
  }

  @inline setPixel(x: i32, y: i32, bytes: u32): void {
    const address = this.addressOf(x, y);
    store<u16>(address, bytes);
    store<u8>(address, bytes >> 16, 2);
  }
}

function nextTraced(current: i32, last: i32, spacing: i32): i32 {
  return current === last ? last + 1 : lesser(current + spacing, last);
}
