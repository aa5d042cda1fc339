import { type Bounds, hullOf, NOWHERE, transformBounds } from '../bounds';
import type { Shape } from '../shape';
import { boundsOfShape } from '../shape-bounds';
import { isFreeForm } from './shape';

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
  return (isFreeForm(shape) && shape.statedBounds) || boundsOfShape(shape);
}
