// A spline is a curve through values at given times. It becomes a formula of time for each of its components.
import { choice, type Formula, operation, type Term, variable } from '../../../scene/formula/formula';

export type SplineKind = 'linear_spline' | 'quadratic_spline' | 'cubic_spline' | 'natural_spline';

/** In order of time. */
export interface Knots {
  times: readonly number[];
  values: readonly number[];
}

/** The polynomial for each span between knots, in the time since its start, with the constant first. */
type Pieces = (span: number) => number[];

const PIECES: Record<SplineKind, (knots: Knots) => Pieces> = {
  linear_spline: straightPieces,
  quadratic_spline: (knots) => (knots.times.length > 2 ? parabolicPieces(knots) : straightPieces(knots)),
  cubic_spline: catmullRomPieces,
  natural_spline: naturalPieces,
};

export const SPLINE_KINDS = Object.keys(PIECES) as SplineKind[];

const TIME = variable(0);

/** It stays at its end values outside its span. A cubic spline's first and last knots only steer it. */
export function splineFormula(kind: SplineKind, knots: Knots): Formula {
  const { times, values } = knots;
  if (kind === 'cubic_spline' && times.length <= 2)
    return { parameterCount: 1, body: (values[0] + values[times.length - 1]) / 2 };
  const first = kind === 'cubic_spline' ? 1 : 0;
  const last = times.length - 1 - first;
  const pieces = PIECES[kind](knots);
  const since = (knot: number): Term => operation('subtract', TIME, times[knot]);

  /** A binary search among the spans from `low` to `high`, of which the outermost two are endless. */
  const search = (low: number, high: number): Term => {
    if (low < high) {
      const middle = (low + high + 1) >> 1;
      return choice(since(middle), search(low, middle - 1), search(middle, high));
    }
    if (low < first || low === last) return values[Math.max(low, first)];
    return (pieces(low) as Term[]).reduceRight((higher, coefficient) =>
      operation('add', coefficient, operation('multiply', higher, since(low))),
    );
  };
  return { parameterCount: 1, body: search(first - 1, last) };
}

function lengthOf({ times }: Knots, span: number): number {
  return times[span + 1] - times[span];
}

function slopeOf(knots: Knots, span: number): number {
  return (knots.values[span + 1] - knots.values[span]) / lengthOf(knots, span);
}

function straightPieces(knots: Knots): Pieces {
  return (span) => [knots.values[span], slopeOf(knots, span)];
}

/** Each passes through its span's ends and the knot before; the first, through the knot after. */
function parabolicPieces(knots: Knots): Pieces {
  return (span) => {
    const middle = Math.max(span, 1);
    const bend =
      (slopeOf(knots, middle) - slopeOf(knots, middle - 1)) /
      (knots.times[middle + 1] - knots.times[middle - 1]);
    return [knots.values[span], slopeOf(knots, span) - bend * lengthOf(knots, span), bend];
  };
}

function catmullRomPieces(knots: Knots): Pieces {
  return hermitePieces(knots, (knot) => (slopeOf(knots, knot - 1) + slopeOf(knots, knot)) / 2);
}

/** The slopes that make curvature continuous, and zero at the ends: a tridiagonal system, by Thomas's algorithm. */
function naturalPieces(knots: Knots): Pieces {
  const last = knots.times.length - 1;
  const pullOf = (span: number): number => (span < 0 || span >= last ? 0 : 1 / lengthOf(knots, span));
  const loadOf = (span: number): number => pullOf(span) && 3 * pullOf(span) * slopeOf(knots, span);
  const shares: number[] = [];
  const slopes: number[] = [];
  for (let knot = 0; knot <= last; knot++) {
    const [before, after] = [pullOf(knot - 1), pullOf(knot)];
    const pivot = 2 * (before + after) - before * (shares[knot - 1] ?? 0);
    shares.push(after / pivot);
    slopes.push((loadOf(knot - 1) + loadOf(knot) - before * (slopes[knot - 1] ?? 0)) / pivot);
  }
  for (let knot = last - 1; knot >= 0; knot--) slopes[knot] -= shares[knot] * slopes[knot + 1];
  return hermitePieces(knots, (knot) => slopes[knot]);
}

function hermitePieces(knots: Knots, slopeAt: (knot: number) => number): Pieces {
  return (span) => {
    const [start, end, mean] = [slopeAt(span), slopeAt(span + 1), slopeOf(knots, span)];
    const length = lengthOf(knots, span);
    const [square, cube] = [(3 * mean - 2 * start - end) / length, (start + end - 2 * mean) / length ** 2];
    return [knots.values[span], start, square, cube];
  };
}
