// Intersections, differences, inverses and clips. Those within each other become one combination, however deep they lie.

import { type Bounds, EVERYWHERE, isEndless, overlapOf, transformBounds } from '../../../scene/bounds';
import type { Shape } from '../../../scene/shape';
import { boundsOfShapes, boundsWithin } from '../../../scene/shape-bounds';
import { scale } from '../../../scene/vector';
import { type Body, type Figure, Trait } from './figure';
import { enter, openScope, type Scope } from './scope';

/** Makes the shapes of a figure, and of a body that this file has no more to say about. */
export interface Placer {
  shapesOfFigure(figure: Figure, outer: Scope): Shape[];
  shapesOfBody(body: Body, scope: Scope): Shape[];
}

interface Pending {
  figure: Figure;
  outer: Scope;
  isInverse: boolean;
}

/** Whether the figure itself, whatever its body, changes which points are inside. */
export function hasLimits({ isInverse, clips, bounds, body }: Figure): boolean {
  return isInverse || clips !== undefined || (bounds !== undefined && (body.traits & Trait.Endless) !== 0);
}

export function isIntersection(body: Body): boolean {
  return body.kind === 'group' && (body.operation === 'intersection' || body.operation === 'difference');
}

export class Combiner {
  private readonly kept: Shape[][] = [];
  private readonly without: Shape[] = [];
  private readonly clips: Shape[][] = [];
  private readonly manualBounds: Shape[][] = [];
  private gates: Shape[][] | undefined;
  private bounds: Bounds = EVERYWHERE;

  constructor(private readonly placer: Placer) {}

  shapesOf(figure: Figure, outer: Scope): Shape[] {
    const pending: Pending[] = [{ figure, outer, isInverse: false }];
    for (let next = pending.pop(); next; next = pending.pop()) this.take(next, pending);
    const { kept, without, clips } = this;
    const bounds = this.tightBounds();
    if (kept.length === 1 && without.length + clips.length === 0 && bounds === undefined) return kept[0];
    if (kept.length + without.length === 0) return [];
    const operation = kept.length > 0 ? 'intersection' : 'complement';
    return [
      {
        kind: 'combination',
        operation,
        hasOwnInsides: true,
        operands: kept,
        without,
        clips,
        gates: this.gates,
        bounds,
      },
    ];
  }

  private take({ figure, outer, isInverse: wasInverse }: Pending, pending: Pending[]): void {
    const { body } = figure;
    const scope = enter(outer, figure);
    const isInverse = wasInverse !== figure.isInverse;
    scope.mergesUnions ||= isInverse;
    // As in POV-Ray, an inverse leaves the clips as they are, so they clip all that the object is combined with.
    this.addLimits(this.clips, figure.clips, scope);
    if (!isInverse) {
      if (body.traits & Trait.Endless) this.addLimits(this.manualBounds, figure.bounds, scope);
      if (scope.matrix && limitsQuadric(figure))
        this.bounds = overlapOf(this.bounds, transformBounds(scope.matrix, this.ownBounds(figure)));
    }

    if (body.kind === 'group' && !body.ownLights && isIntersection(body) !== isInverse) {
      const first = body.members.findIndex(hasSurface);
      for (let index = body.members.length - 1; index >= 0; index--) {
        const isCut = body.operation === 'difference' && index > first;
        pending.push({ figure: body.members[index], outer: scope, isInverse: isInverse || isCut });
      }
      return;
    }
    const shapes = this.placer.shapesOfBody(body, scope);
    const [only] = shapes;
    if (body.size === 0) return;
    if (!isInverse) this.kept.push(shapes);
    else if (shapes.length === 1 && only.kind === 'plane')
      this.kept.push([{ ...only, normal: scale(only.normal, -1) }]);
    else for (const shape of shapes) this.without.push(shape);
  }

  private addLimits(limits: Shape[][], figures: readonly Figure[] | undefined, { matrix }: Scope): void {
    for (const figure of figures ?? [])
      limits.push(this.placer.shapesOfFigure(figure, openScope('region', matrix)));
  }

  /** A quadric is easiest to bound before it is turned. */
  private ownBounds(figure: Figure): Bounds {
    return boundsOfShapes(
      this.placer.shapesOfFigure({ ...figure, matrix: undefined, isInverse: false }, openScope('region')),
    );
  }

  /** The kernel overlaps the operands' boxes by itself, so this is only for where none of those has ends. */
  private tightBounds(): Bounds | undefined {
    const operands = [...this.kept, ...this.clips];
    if (this.bounds === EVERYWHERE && operands.some(([only, more]) => !more && only && ENDING.has(only.kind)))
      return undefined;
    const found = overlapOf(this.bounds, boundsWithin(operands));
    if (isEndless(found) && this.manualBounds.length > 0) {
      // POV-Ray keeps only the box of a bound round a shape that is quick to test.
      if (
        this.kept.length + this.without.length > 1 ||
        this.kept[0]?.some(({ kind }) => kind !== 'plane' && kind !== 'quadric')
      )
        this.gates = this.manualBounds;
      return overlapOf(found, boundsWithin(this.manualBounds));
    }
    return operands.length + this.without.length > 1 ? found : undefined;
  }
}

const ENDING = new Set<Shape['kind']>(['sphere', 'box', 'cone', 'torus', 'blob']);

function hasSurface({ body }: Figure): boolean {
  return body.size > 0;
}

function isQuadric({ body }: Figure): boolean {
  return body.kind === 'shapes' && body.shapes[0]?.kind === 'quadric';
}

function limitsQuadric(figure: Figure): boolean {
  const { body, clips } = figure;
  if (body.kind !== 'group') return clips !== undefined && isQuadric(figure);
  return isIntersection(body) && body.members.some(isQuadric);
}
