// Resizing in linear light with the Catmull-Rom filter (Keys, 1981). Lanczos is a little sharper, but in linear
// light its ringing shows as dark outlines.
import { LINEAR_FROM_SRGB, srgbFromLinear } from './color-space';
import { createFramebuffer, type Framebuffer, type Size } from './framebuffer';

/** A part of a picture, in pixels and their fractions. */
export interface Crop extends Size {
  left: number;
  top: number;
}

/** The input samples, from `first` on, that make one output sample. */
interface Taps {
  first: number;
  weights: Float32Array;
}

const FILTER_RADIUS = 2;

/** Averaging boxes reads each pixel once and the filter four times, so boxes shrink a photo to this many times the target. */
const FILTERED_REDUCTION = 3;

export function resize(picture: Framebuffer, size: Size, crop: Crop): Framebuffer {
  const result = createFramebuffer(size);
  const boxSide = (side: keyof Size): number =>
    Math.max(1, Math.floor(crop[side] / size[side] / FILTERED_REDUCTION));
  const box = { width: boxSide('width'), height: boxSide('height') };
  const columns = axisTaps(picture.width, box.width, crop.left, crop.width, size.width);
  const rows = axisTaps(picture.height, box.height, crop.top, crop.height, size.height);

  // Only the lines that the filter is over are kept.
  const lines = new Map<number, Float32Array>();
  const boxes = new Float32Array(Math.ceil(picture.width / box.width) * 3);
  const sum = new Float32Array(size.width * 3);
  for (const [y, { first, weights }] of rows.entries()) {
    for (const kept of lines.keys()) if (kept < first) lines.delete(kept);
    sum.fill(0);
    for (const [tap, weight] of weights.entries()) {
      const line =
        lines.get(first + tap) ?? filterLine(averageBoxes(picture, box, first + tap, boxes), columns);
      lines.set(first + tap, line);
      for (let i = 0; i < sum.length; i++) sum[i] += weight * line[i];
    }
    for (let i = 0; i < sum.length; i++) result.rgb[y * sum.length + i] = srgbFromLinear(sum[i]);
  }
  return result;
}

function catmullRom(distance: number): number {
  const x = Math.abs(distance);
  if (x >= FILTER_RADIUS) return 0;
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((-0.5 * x + 2.5) * x - 4) * x + 2;
}

/** Taps over boxes of `boxSide` pixels, for `count` samples spread over `length` pixels from `start`. */
function axisTaps(pixels: number, boxSide: number, start: number, length: number, count: number): Taps[] {
  const step = length / count / boxSide;
  const stretch = Math.max(1, step);
  return Array.from({ length: count }, (_, i) => {
    const center = start / boxSide + (i + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(center - FILTER_RADIUS * stretch));
    const last = Math.min(Math.ceil(pixels / boxSide) - 1, Math.floor(center + FILTER_RADIUS * stretch));
    const weights = new Float32Array(last - first + 1).map((_, tap) => {
      // The last box may be short.
      const filled = Math.min(1, pixels / boxSide - (first + tap));
      return filled * catmullRom((first + tap - center) / stretch);
    });
    const total = weights.reduce((sum, weight) => sum + weight);
    return { first, weights: weights.map((weight) => weight / total) };
  });
}

/** Fills `light` with the mean light of each box in one line of boxes. */
function averageBoxes(
  { width, height, rgb }: Framebuffer,
  box: Size,
  boxLine: number,
  light: Float32Array,
): Float32Array {
  const linear = LINEAR_FROM_SRGB;
  const top = boxLine * box.height;
  const lines = Math.min(box.height, height - top);
  light.fill(0);
  for (let y = top; y < top + lines; y++) {
    for (let x = 0, from = y * width * 3, to = 0; x < width; x += box.width, to += 3) {
      const pixels = Math.min(box.width, width - x);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const end = from + pixels * 3; from < end; from += 3) {
        red += linear[rgb[from]];
        green += linear[rgb[from + 1]];
        blue += linear[rgb[from + 2]];
      }
      const share = 1 / (pixels * lines);
      light[to] += red * share;
      light[to + 1] += green * share;
      light[to + 2] += blue * share;
    }
  }
  return light;
}

function filterLine(light: Float32Array, columns: Taps[]): Float32Array {
  const line = new Float32Array(columns.length * 3);
  for (let x = 0; x < columns.length; x++) {
    const { first, weights } = columns[x];
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let tap = 0, from = first * 3; tap < weights.length; tap++, from += 3) {
      red += weights[tap] * light[from];
      green += weights[tap] * light[from + 1];
      blue += weights[tap] * light[from + 2];
    }
    line[x * 3] = red;
    line[x * 3 + 1] = green;
    line[x * 3 + 2] = blue;
  }
  return line;
}
