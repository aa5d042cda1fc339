import { setShutterShare } from '../cameras/shutter';
import { black, fromBytes, rgb, scaled, toBytes } from '../math/color';
import { random } from '../math/random';
import { greater, lesser } from '../math/scalar';
import { allocate } from '../memory/arena';
import { world } from '../world';
import { beginSample, colorThrough, Sampler, SamplerKind, useSampler } from './sampler';

const KNOWN: u32 = 1 << 24;
/** A prime above every count of cells, so that stepping by it deals each cell another part of the exposure. */
const SLOT_STEP = 7919;

/**
 * One ray through each pixel's centre. Where a pixel and its four neighbours show contrast (Mitchell, "Generating
 * Antialiased Images at Low Sampling Densities", 1987), all five get a full grid of rays.
 */
@unmanaged
export class GridSampler extends Sampler {
  contrast: v128 = f32x4.splat(0);
  filterWidth: f64 = 0;
  side: i32 = 0;
  /** Each pixel's centre as bytes, with `KNOWN` set once it is traced. Threads that race store the same value. */
  centers: usize = 0;
  jitters: bool = false;
  isGaussian: bool = false;

  pixelAt(x: i32, y: i32): u32 {
    const isNearContrast =
      this.hasContrast(x, y) ||
      this.hasContrast(x - 1, y) ||
      this.hasContrast(x + 1, y) ||
      this.hasContrast(x, y - 1) ||
      this.hasContrast(x, y + 1);
    return isNearContrast ? toBytes(this.meanOfGrid(x, y)) : this.centerOf(x, y);
  }

  private hasContrast(x: i32, y: i32): bool {
    let least = fromBytes(this.centerOf(x, y));
    let most = least;
    for (let side = 0; side < 4; side++) {
      const step = side & 1 ? 1 : -1;
      const color = fromBytes(side & 2 ? this.centerOf(x, y + step) : this.centerOf(x + step, y));
      least = f32x4.pmin(least, color);
      most = f32x4.pmax(most, color);
    }
    return v128.any_true(f32x4.gt(f32x4.sub(most, least), f32x4.mul(this.contrast, f32x4.add(most, least))));
  }

  /** The picture's edge stands in for what lies beyond it. */
  @inline private centerOf(column: i32, row: i32): u32 {
    const x = greater(0, lesser(column, world.width - 1));
    const y = greater(0, lesser(row, world.height - 1));
    const address = this.centers + <usize>(y * world.width + x) * sizeof<u32>();
    if (atomic.load<u32>(address) === 0) atomic.store<u32>(address, traceCenter(x, y) | KNOWN);
    return atomic.load<u32>(address);
  }

  private meanOfGrid(x: i32, y: i32): v128 {
    const cells = this.side * this.side;
    let sum = black();
    let weights: f64 = 0;
    for (let cell = 0; cell < cells; cell++) {
      beginSample(x, y, cell + 1);
      const across = this.offsetIn(cell % this.side);
      const down = this.offsetIn(cell / this.side);
      const slot = (cell * SLOT_STEP + (this.jitters ? x * 3 + y * 5 : 0)) % cells;
      setShutterShare((slot + (this.jitters ? random() : 0)) / cells);
      const weight = this.isGaussian ? Math.exp(-(across * across + down * down) / 2) : 1;
      sum = f32x4.add(sum, scaled(colorThrough(x + 0.5 + across, y + 0.5 + down), weight));
      weights += weight;
    }
    return scaled(sum, 1 / weights);
  }

  /** From the pixel's centre to a point in one of the grid's columns or rows. */
  private offsetIn(strip: i32): f64 {
    return ((strip + (this.jitters ? random() : 0.5)) / this.side - 0.5) * this.filterWidth;
  }
}

/** At a random moment, so that whatever moves shows as contrast. */
function traceCenter(x: i32, y: i32): u32 {
  beginSample(x, y, 0);
  setShutterShare(random());
  return toBytes(colorThrough(x + 0.5, y + 0.5));
}

/** The picture's size must be set first. */
export function useGridSampler(
  side: i32,
  jitters: bool,
  redContrast: f32,
  greenContrast: f32,
  blueContrast: f32,
  isGaussian: bool,
  filterWidth: f64,
): void {
  const sampler = useSampler<GridSampler>(SamplerKind.Grid);
  sampler.reach = greater<f64>(2, filterWidth / 2);
  sampler.side = side;
  sampler.jitters = jitters;
  sampler.contrast = rgb(redContrast, greenContrast, blueContrast);
  sampler.isGaussian = isGaussian;
  sampler.filterWidth = filterWidth;
  sampler.centers = allocate(<usize>(world.width * world.height) * sizeof<u32>());
}
