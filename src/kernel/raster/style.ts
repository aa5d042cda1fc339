import { mix, rgb, weighted } from '../math/color';
import { create } from '../memory/arena';
import { Fill } from '../shared/raster-kinds';

/** See `FacetStyle` in the scene model. */
@unmanaged
export class Style {
  frameColor: v128 = f32x4.splat(0);
  ink: v128 = f32x4.splat(0);
  paper: v128 = f32x4.splat(0);
  farColor: v128 = f32x4.splat(0);
  /** The top row is the highest byte. */
  pattern: u64 = 0;
  fadeStart: f64 = 0;
  /** The share of the colour that is lost for each unit of depth. */
  fadeRate: f64 = 0;
  fill: Fill = Fill.None;
  isFramed: bool = false;

  faded(color: v128, depth: f64): v128 {
    return this.fadeRate === 0 ? color : mix(color, this.farColor, (depth - this.fadeStart) * this.fadeRate);
  }

  filled(color: v128, x: i32, y: i32): v128 {
    if (this.fill === Fill.None) return color;
    const isInked =
      this.fill === Fill.Pattern
        ? ((this.pattern >> <u64>(63 - (y & 7) * 8 - (x & 7))) & 1) !== 0
        : <f32>rankInPattern(x, y) + 0.5 > videoLuma(color) * 64;
    return isInked ? this.ink : this.paper;
  }
}

export function framesFacets(style: Style | null): bool {
  return style === null ? false : style.isFramed;
}

/** By the weights of ITU-R BT.601. */
export function videoLuma(color: v128): f32 {
  return weighted(color, rgb(0.299, 0.587, 0.114));
}

/** From 0 to 63: the order in which the pixels of Bayer's 8×8 matrix turn white. */
function rankInPattern(x: i32, y: i32): i32 {
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return rank;
}

export function createStyle(): usize {
  return changetype<usize>(create<Style>());
}

export function setFrame(style: usize, red: f32, green: f32, blue: f32): void {
  changetype<Style>(style).isFramed = true;
  changetype<Style>(style).frameColor = rgb(red, green, blue);
}

export function setFill(style: usize, fill: Fill, pattern: u64): void {
  changetype<Style>(style).fill = fill;
  changetype<Style>(style).pattern = pattern;
}

export function setInk(style: usize, red: f32, green: f32, blue: f32): void {
  changetype<Style>(style).ink = rgb(red, green, blue);
}

export function setPaper(style: usize, red: f32, green: f32, blue: f32): void {
  changetype<Style>(style).paper = rgb(red, green, blue);
}

export function setDistanceEffect(style: usize, red: f32, green: f32, blue: f32, start: f64, end: f64): void {
  changetype<Style>(style).farColor = rgb(red, green, blue);
  changetype<Style>(style).fadeStart = start;
  changetype<Style>(style).fadeRate = 1 / (end - start);
}
