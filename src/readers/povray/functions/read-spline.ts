import type { Formula } from '../../../scene/formula/formula';
import { readArithmetic } from '../language/expressions';
import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { type Callable, type Numeric, promoted } from '../language/values';
import { calculate } from './calculate';
import { SPLINE_KINDS, type SplineKind, splineFormula } from './splines';

declare module '../language/values' {
  interface Declarables {
    spline: Spline;
  }
}

const LEAST_TERMS = 2;

export class Spline implements Callable {
  private readonly formulas: Partial<Record<SplineKind, Formula[]>> = {};

  constructor(
    readonly kind: SplineKind,
    readonly points: ReadonlyMap<number, Numeric>,
  ) {}

  call(parser: Parser): Numeric {
    parser.expect('(');
    const time = parser.float();
    const kind = parser.comma()
      ? (parser.acceptOneOf(SPLINE_KINDS) ?? parser.expected('a kind of spline'))
      : this.kind;
    parser.expect(')');
    return this.components(parser, kind).map((formula) => calculate(parser, formula, [time]));
  }

  components(parser: Parser, kind: SplineKind = this.kind): Formula[] {
    if (!this.formulas[kind]) parser.countSteps(STEPS.splinePoint * this.points.size);
    this.formulas[kind] ??= this.build(kind);
    return this.formulas[kind];
  }

  private build(kind: SplineKind): Formula[] {
    const points = [...this.points].sort(([a], [b]) => a - b);
    const times = points.map(([time]) => time);
    const vectors = points.map(([, value]) => promoted(value, LEAST_TERMS));
    const length = vectors.reduce((most, vector) => Math.max(most, vector.length), 0);
    return Array.from({ length }, (_, term) =>
      splineFormula(kind, { times, values: vectors.map((vector) => vector[term] ?? 0) }),
    );
  }
}

/** From the opening brace. A later point replaces one at the same time. */
export function readSpline(parser: Parser): Spline {
  parser.open();
  const base = parser.declared('spline');
  let kind = base?.kind ?? 'linear_spline';
  for (let named = parser.acceptOneOf(SPLINE_KINDS); named; named = parser.acceptOneOf(SPLINE_KINDS))
    kind = named;
  const points = new Map(base?.points);
  parser.countSteps(points.size);
  while (parser.atNumber) {
    const time = parser.float();
    if (!Number.isFinite(time)) parser.fail("a spline's time is not a number");
    parser.comma();
    points.set(time, parser.atColor ? parser.color() : readArithmetic(parser));
    parser.comma();
  }
  if (points.size === 0) parser.expected("a spline's time and value");
  parser.close();
  return new Spline(kind, points);
}
