// A bounded_by on a combination. POV-Ray shows none of it to a ray that misses the bound, and old scenes have bounds
// that are too small. Those that hold all that they should are left out.
import { type Bounds, boundsOfPoints, hullOf, NOWHERE } from '../../../scene/bounds';
import type { Shape } from '../../../scene/shape';
import { boundsOfShapes, boundsWithin } from '../../../scene/shape-bounds';
import { hasLimits, isIntersection, type Placer } from './combine';
import type { Body, Figure } from './figure';
import { enter, openScope, type Scope } from './scope';

/** Less than this share of a bound's size sticking out is not worth a test on every ray. */
const SLACK = 0.03;

export class Gates {
  /** Copies of a figure share its list of bounds. */
  private readonly verdicts = new WeakMap<readonly Figure[], boolean>();
  private readonly boxes = new WeakMap<Body, Bounds>();

  constructor(private readonly placer: Placer) {}

  isCropped(figure: Figure): boolean {
    const { bounds, body, isInverse } = figure;
    if (bounds === undefined || body.kind !== 'group' || isInverse) return false;
    const verdict =
      this.verdicts.get(bounds) ??
      sticksOut(this.boxOf({ ...figure, matrix: undefined }), boundsWithin(this.gatesOf(figure, undefined)));
    this.verdicts.set(bounds, verdict);
    return verdict;
  }

  behindGates(shapes: Shape[], figure: Figure, outer: Scope): Shape {
    const gates = this.gatesOf(figure, enter(outer, figure).matrix);
    return { kind: 'combination', operation: 'intersection', hasOwnInsides: true, operands: [shapes], gates };
  }

  private gatesOf({ bounds = [] }: Figure, matrix: Scope['matrix']): Shape[][] {
    return bounds.map((bound) => this.placer.shapesOfFigure(bound, openScope('region', matrix)));
  }

  /** Converters wrote deep trees of bounded unions, so each union is measured once. */
  private boxOf(figure: Figure): Bounds {
    const { body, matrix } = figure;
    const isPlain = !matrix && !hasLimits(figure);
    if (isPlain && body.kind === 'triangle') return boundsOfPoints(body.positions);
    if (!isPlain || body.kind !== 'group' || isIntersection(body))
      return boundsOfShapes(this.placer.shapesOfFigure(figure, openScope('region')));
    const box =
      this.boxes.get(body) ?? body.members.map((member) => this.boxOf(member)).reduce(hullOf, NOWHERE);
    this.boxes.set(body, box);
    return box;
  }
}

function sticksOut(own: Bounds, { min, max }: Bounds): boolean {
  return [0, 1, 2].some(
    (axis) =>
      Math.max(min[axis] - own.min[axis], own.max[axis] - max[axis]) > SLACK * (max[axis] - min[axis]),
  );
}
