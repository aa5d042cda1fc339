import fc from 'fast-check';
import { Tracer } from '../../src/render/tracer';
import { uploadGroup } from '../../src/render/upload/shapes';
import { DEFAULT_MATERIAL as material } from '../../src/scene/material';

/** A function from a ray to the distance of its nearest hit among the shapes. */
export function casterFor(shapes, tracer = new Tracer()) {
  const group = uploadGroup(tracer, shapes);
  return (origin, direction) => tracer.api.traceGroup(group, tracer.stage([...origin, ...direction]), 0);
}

export const polygon = (corners, sides) => ({ kind: 'polygon', material, sides, positions: corners.flat() });
export const sphere = (center, radius, sides) => ({ kind: 'sphere', material, sides, center, radius });
export const cone = (base, baseRadius, apex, apexRadius, sides) => ({
  kind: 'cone',
  material,
  sides,
  base,
  baseRadius,
  apex,
  apexRadius,
});
export const seeds = fc.integer({ min: 1, max: 1e6 });

export function pointMaker(random) {
  return (reach, center = [0, 0, 0]) => center.map((value) => value + reach * (2 * random() - 1));
}
