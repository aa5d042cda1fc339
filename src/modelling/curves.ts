import { ModelError } from '../runtime/errors';
import type { Vec3 } from '../scene/vector';
import * as check from './check';

export interface HermiteOptions<Point> {
  /** The curve's velocity at each point. Default: half the step from the point before to the one after. */
  tangents?: readonly Point[];
  /** Straight pieces from each point to the next. Default: 8. */
  steps?: number;
  /** Goes on from the last point back to the first. */
  closed?: boolean;
}

/** Points along a smooth curve through the given ones, in a plane or in space. */
export function hermite(points: readonly check.Vec2[], options?: HermiteOptions<check.Vec2>): check.Vec2[];
export function hermite(points: readonly Vec3[], options?: HermiteOptions<Vec3>): Vec3[];
export function hermite(
  points: readonly (readonly number[])[],
  options: HermiteOptions<readonly number[]> = {},
): (readonly number[])[] {
  const point = check.numbers(points?.[0]?.length === 3 ? 3 : 2);
  const stops = check.listOf(point, 2)('hermite: points', points);
  const checks = { tangents: check.listOf(point), steps: check.whole(1), closed: check.flag };
  const { steps = 8, closed = false, ...given } = check.options('hermite', options, checks);
  const { tangents = stops.map((_, i) => tangentAt(stops, i, closed)) } = given;
  if (tangents.length !== stops.length)
    throw new ModelError(`hermite: ${stops.length} points need as many tangents, not ${tangents.length}`);
  const spans = closed ? stops.length : stops.length - 1;
  check.checkFacetCount('hermite', spans * steps);

  return Array.from({ length: spans * steps + 1 }, (_, i) => {
    const [from, to] = [0, 1].map((end) => (Math.floor(i / steps) + end) % stops.length);
    const t = (i % steps) / steps;
    const arrival = t * t * (3 - 2 * t);
    return stops[from].map(
      (start, axis) =>
        start +
        arrival * (stops[to][axis] - start) +
        t * (1 - t) * ((1 - t) * tangents[from][axis] - t * tangents[to][axis]),
    );
  });
}

function tangentAt(stops: number[][], i: number, isClosed: boolean): number[] {
  const [before, after] = isClosed ? [i - 1, i + 1] : [Math.max(0, i - 1), Math.min(stops.length - 1, i + 1)];
  const stop = (at: number): number[] => stops[(at + stops.length) % stops.length];
  return stop(after).map((value, axis) => (value - stop(before)[axis]) / (after - before));
}
