import type { Matrix } from './matrix';
import { add, grey, subtract, type Vec3 } from './vector';

/** A box along the axes. Its sides may be infinitely far, and it is empty if any `min` is above its `max`. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

export const EVERYWHERE: Bounds = { min: grey(-Infinity), max: grey(Infinity) };
export const NOWHERE: Bounds = { min: grey(Infinity), max: grey(-Infinity) };

export function byAxis(valueAlong: (axis: number) => number): Vec3 {
  return [valueAlong(0), valueAlong(1), valueAlong(2)];
}

export function isEmpty({ min, max }: Bounds): boolean {
  return min[0] > max[0] || min[1] > max[1] || min[2] > max[2];
}

export function isEndless(bounds: Bounds): boolean {
  return !isEmpty(bounds) && ![...bounds.min, ...bounds.max].every(Number.isFinite);
}

export function boundsRound(center: Vec3, reach: Vec3): Bounds {
  return { min: subtract(center, reach), max: add(center, reach) };
}

export function hullOf(a: Bounds, b: Bounds): Bounds {
  if (isEmpty(b)) return a;
  return {
    min: byAxis((axis) => Math.min(a.min[axis], b.min[axis])),
    max: byAxis((axis) => Math.max(a.max[axis], b.max[axis])),
  };
}

export function overlapOf(a: Bounds, b: Bounds): Bounds {
  return {
    min: byAxis((axis) => Math.max(a.min[axis], b.min[axis])),
    max: byAxis((axis) => Math.min(a.max[axis], b.max[axis])),
  };
}

/** `positions` holds x, y and z for each point in turn. */
export function boundsOfPoints(positions: ArrayLike<number>): Bounds {
  const least = (axis: number, sign: number): number => {
    let value = Infinity;
    for (let i = axis; i < positions.length; i += 3) value = Math.min(value, sign * positions[i]);
    return sign * value;
  };
  return { min: byAxis((axis) => least(axis, 1)), max: byAxis((axis) => least(axis, -1)) };
}

export function cornersOf({ min, max }: Bounds): Vec3[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => byAxis((axis) => (corner & (1 << axis) ? max : min)[axis]));
}

export function transformBounds(m: Matrix, bounds: Bounds): Bounds {
  if (isEmpty(bounds)) return NOWHERE;
  const side = (axis: number, forGain: Vec3, forLoss: Vec3): number => {
    let sum = m[12 + axis];
    for (let from = 0; from < 3; from++) {
      const factor = m[4 * from + axis];
      if (factor !== 0) sum += factor * (factor > 0 ? forGain : forLoss)[from];
    }
    return sum;
  };
  return {
    min: byAxis((axis) => side(axis, bounds.min, bounds.max)),
    max: byAxis((axis) => side(axis, bounds.max, bounds.min)),
  };
}

const CROWD_SPLITS = 15;

/** Whether more than `most` of the boxes may hold one point. Close to `most`, it errs toward yes. */
export function isCrowded(boxes: readonly Bounds[], most: number, splits = CROWD_SPLITS): boolean {
  if (boxes.length <= most) return false;
  if (splits === 0) return true;
  const axis = splits % 3;
  const middle = boxes.reduce((sum, { min, max }) => sum + min[axis] + max[axis], 0) / (2 * boxes.length);
  const below = boxes.filter(({ min }) => min[axis] <= middle);
  const above = boxes.filter(({ max }) => max[axis] > middle);
  return isCrowded(below, most, splits - 1) || isCrowded(above, most, splits - 1);
}

export type Range = readonly [min: number, max: number];

export function boundsOfRanges([x, y, z]: readonly Range[]): Bounds {
  return { min: [x[0], y[0], z[0]], max: [x[1], y[1], z[1]] };
}

export function boundsAboutY(radius: number, heights: Range = [-radius, radius]): Bounds {
  return boundsOfRanges([[-radius, radius], heights, [-radius, radius]]);
}
