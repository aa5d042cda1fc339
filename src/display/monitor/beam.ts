// How each monitor spreads the picture's cells over the window's pixels.
import { pixelTicks } from '../../screen/mode';
import type { Appearance } from '../appearance';
import type { Monitor } from '../look';
import { type Axis, positionOf, type Share, type Spot, sharesAt, smoothStep } from './spot';

/** The long field holds lines 0, 2, 4..., and the short one those between. `woven` is both at once. */
export type Field = 0 | 1 | 'woven';

export interface LineShare extends Share {
  /** What a dim line adds to its weight, which averages 0 over the line's height. */
  ripple: number;
}

/** How much of a frame is one field alone. The rest is woven, as the eye's memory would have it. */
const FIELD_SHARE = { steady: 0, shimmer: 0.14, flicker: 1 };

/** The 1084's spot is as wide as a lores pixel, in the units of `pixelTicks`. */
const SPOT_TICKS = 44;
const SMALLEST_SPOT_PIXELS = 2.6;

/** The spot's height in lines, and the depth of the gaps. Woven lines lie closer, and overlap more. */
const FIELD_LINES = { height: 0.8, gaps: 0.95 };
const WOVEN_LINES = { height: 1, gaps: 0.45 };

function spotOf(monitor: Monitor, { pitch }: Axis, tubeWidth: number): Spot {
  // A spot any smaller would let a dither beat against the window's grid.
  if (monitor === '1084') return { width: Math.max(tubeWidth, SMALLEST_SPOT_PIXELS / pitch), isSoft: true };
  // Shrinking without blending would drop whole lines.
  return { width: monitor === 'sharp' && pitch >= 1 ? 0 : 1 / pitch, isSoft: false };
}

export function columnShares({ monitor, mode }: Appearance, columns: Axis, x: number): Share[] {
  const spotWidth = mode?.machine === 'amiga' ? SPOT_TICKS / pixelTicks(mode).width : 1;
  return sharesAt(positionOf(x, columns), spotOf(monitor, columns, spotWidth));
}

export function lineShares(
  { monitor, interlace }: Appearance,
  lines: Axis,
  y: number,
  field: Field,
): LineShare[] {
  if (!interlace) return beamShares(monitor, lines, y, FIELD_LINES, 1);
  if (field === 'woven') return beamShares(monitor, lines, y, WOVEN_LINES, 1);

  const share = FIELD_SHARE[interlace];
  const fieldLines = { start: lines.start + (field - 0.5) * lines.pitch, pitch: 2 * lines.pitch };
  const own = beamShares(monitor, fieldLines, y, FIELD_LINES, share);
  return [
    ...beamShares(monitor, lines, y, WOVEN_LINES, 1 - share),
    ...own.map((line) => ({ ...line, cell: 2 * line.cell + field })),
  ].filter(({ weight }) => weight > 0);
}

/**
 * The gaps are one pure cosine, which has no harmonics to fold back as bands. Close to two pixels a line even
 * that would beat, so it fades out.
 */
export function lineVisibility({ pitch }: Axis): number {
  return smoothStep(2.3, 3.2, pitch);
}

function beamShares(
  monitor: Monitor,
  lines: Axis,
  y: number,
  { height, gaps }: typeof FIELD_LINES,
  gain: number,
): LineShare[] {
  const position = positionOf(y, lines);
  const ripple = monitor === '1084' ? -Math.cos(2 * Math.PI * position) * gaps * lineVisibility(lines) : 0;
  return sharesAt(position, spotOf(monitor, lines, height)).map(({ cell, weight }) => ({
    cell,
    weight: gain * weight,
    ripple: gain * weight * ripple,
  }));
}
