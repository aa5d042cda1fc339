// Rows of points, and the facets between them.

import type { Vec3 } from '../vector';

export type Facet = readonly Vec3[];

/** From 0 to 1 in so many steps. */
export function shares(steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => i / steps);
}

/** Exact at each quarter turn, so that seams and poles close. */
export function onCircle(turns: number): [x: number, y: number] {
  const [x, y] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
  return Number.isInteger(4 * turns) ? [Math.round(x), Math.round(y)] : [x, y];
}

/** It ends with its first point. */
export function circle(segments: number): [x: number, y: number][] {
  return shares(segments).map(onCircle);
}

/** The front is the side from which a row runs to the right and the rows upwards. */
export function quadsOf(rows: readonly (readonly Vec3[])[]): Facet[] {
  return rows
    .slice(1)
    .flatMap((above, j) =>
      above.slice(1).map((_, i) => [rows[j][i], rows[j][i + 1], above[i + 1], above[i]]),
    );
}

/** A profile that rises has the outside on its right. */
export function revolved(profile: readonly (readonly number[])[], segments: number): Facet[] {
  const ring = circle(segments);
  return quadsOf(
    profile.map(([radius, y]) => ring.map(([cosine, sine]): Vec3 => [radius * cosine, y, -radius * sine])),
  );
}
