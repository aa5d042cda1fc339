import type { Shape } from '../../scene/shape';
import { dot, length } from '../../scene/vector';

/** What keeps a shape, or a part of it, out of the picture. The shapes within it are not looked at. */
export function faultOf(shape: Shape): string | undefined {
  if (isSoundAtAGlance(shape)) return undefined;
  // Real models have NaN among their normals, where the tracer falls back on the facet's own.
  if ('positions' in shape) return holdsNaN(shape.positions) ? 'NaN in its positions' : undefined;
  for (const field in shape) if (holdsNaN(shape[field as keyof Shape])) return `NaN in its ${field}`;
  if (shape.kind === 'algebraic' && shape.terms.some(hasNaNField)) return 'NaN in its terms';
  if (shape.kind === 'blob' && shape.balls.some(hasNaNField)) return 'NaN in its balls';
  if (shape.kind === 'plane' && length(shape.normal) === 0) return 'a normal of no length';
  return shape.kind === 'torus' && length(shape.axis) === 0 ? 'an axis of no length' : undefined;
}

/** These come in thousands, and a walk over their fields would take half as long as reading them. */
function isSoundAtAGlance(shape: Shape): boolean {
  if (shape.kind === 'sphere') return !Number.isNaN(dot(shape.center, shape.center) + shape.radius);
  return (
    shape.kind === 'cone' && !Number.isNaN(dot(shape.base, shape.apex) + shape.baseRadius + shape.apexRadius)
  );
}

export function hasNaNField(fields: object): boolean {
  return Object.values(fields).some(holdsNaN);
}

/** Of a number, or of arrays of them. */
function holdsNaN(value: unknown): boolean {
  if (typeof value !== 'object') return Number.isNaN(value);
  const first = (value as unknown[] | null)?.[0];
  if (typeof first === 'number') return (value as number[]).includes(Number.NaN);
  return Array.isArray(first) && (value as unknown[]).some(holdsNaN);
}
