import { type Bounds, byAxis, hullOf, NOWHERE, transformBounds } from '../bounds';
import type { Shape } from '../shape';
import { boundsOfShape } from '../shape-bounds';
import type { Point } from './curve';

const known = new WeakMap<readonly Shape[], Bounds>();

/** The box that a scene's own language reports for the shapes. */
export function statedBoundsOf(shapes: readonly Shape[]): Bounds {
  const bounds = known.get(shapes) ?? shapes.map(statedBoundsOfShape).reduce(hullOf, NOWHERE);
  known.set(shapes, bounds);
  return bounds;
}

function statedBoundsOfShape(shape: Shape): Bounds {
  if (shape.kind === 'instance') return transformBounds(shape.worldFromObject, statedBoundsOf(shape.shapes));
  if (shape.kind === 'solid') return statedBoundsOf(shape.shapes);
  return shape.statedBounds ?? boundsOfShape(shape);
}

/** A fourth coordinate is a radius, which is taken so many times. */
export function boundsOfBalls(balls: readonly Point[], radii: number): Bounds {
  const side = (axis: number, sign: number): number =>
    sign *
    balls.reduce((most, ball) => Math.max(most, sign * ball[axis] + radii * Math.abs(ball[3])), -Infinity);
  return { min: byAxis((axis) => side(axis, -1)), max: byAxis((axis) => side(axis, 1)) };
}
