// Figures to the Scene's shapes and lamps. Unions are flattened into one tree, but a large body that comes again and
// again is built once and shown by instances.

import { LimitError } from '../../../runtime/errors';
import type { Lamp } from '../../../scene/layered/lamp';
import { HiddenFrom, type Shape } from '../../../scene/shape';
import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { IDENTITY } from '../language/transforms';
import { transformLight } from '../lighting/light';
import { keepsAxes } from './bake';
import { Combiner, hasLimits, isIntersection, type Placer } from './combine';
import { type Body, type BodyOf, type Figure, figureOf, isAligned, Trait } from './figure';
import { Gates } from './gates';
import { addLeaf, materialIn } from './leaves';
import { enter, type Lighting, openScope, type Scope } from './scope';
import { ShapeList } from './shape-list';
import { canDress, innerScope, Sharing } from './sharing';

/** More than this would not fit in memory. Meshes and instances count as one. */
const MAX_OBJECTS = 4_000_000;

type Work = [figure: Figure, outer: Scope][];

export class Assembly implements Placer {
  readonly list = new ShapeList();
  readonly lamps: Lamp[] = [];
  private readonly sharing = new Sharing();
  private readonly gates = new Gates(this);
  private readonly regions = new WeakMap<Figure, readonly Shape[]>();
  private readonly top = openScope('scene');
  private placed = 0;

  constructor(private readonly parser: Parser) {}

  /** Puts an object into the scene. */
  add(figure: Figure): void {
    this.drain([[figure, this.top]], this.list, false);
  }

  regionOf(figure: Figure): readonly Shape[] {
    const region = this.regions.get(figure) ?? this.shapesOfFigure(figure, openScope('region'));
    this.regions.set(figure, region);
    return region;
  }

  shapesOfFigure(figure: Figure, outer: Scope): Shape[] {
    return this.drain([[figure, outer]], new ShapeList(), false);
  }

  shapesOfBody(body: Body, scope: Scope): Shape[] {
    const list = new ShapeList();
    const work: Work = [];
    this.placeBody(body, scope, list, work, false);
    return this.drain(work, list, false);
  }

  /** A loop, not a recursion, since a scene may put a union in a union thousands of times over. */
  private drain(work: Work, list: ShapeList, isMerging: boolean): Shape[] {
    for (let next = work.pop(); next; next = work.pop()) {
      const [figure, outer] = next;
      if (!isMerging && outer.use !== 'region' && this.gates.isCropped(figure))
        this.placeCropped(figure, outer, list);
      else if (hasLimits(figure)) this.combine(figure, outer, list);
      else this.placeBody(figure.body, enter(outer, figure), list, work, isMerging);
    }
    return list.shapes;
  }

  private placeCropped(figure: Figure, outer: Scope, list: ShapeList): void {
    const shapes = hasLimits(figure)
      ? new Combiner(this).shapesOf(figure, outer)
      : this.shapesOfBody(figure.body, enter(outer, figure));
    list.shapes.push(this.gates.behindGates(shapes, figure, outer));
  }

  private combine(figure: Figure, outer: Scope, list: ShapeList): void {
    const { body, clips = [], bounds = [], isInverse } = figure;
    const scope = enter(outer, figure);
    const hasBoxes = (body.traits & Trait.Aligned) !== 0 || [...clips, ...bounds].some(isAligned);
    if (hasBoxes && scope.matrix && !keepsAxes(scope.matrix) && canDress(body, scope)) {
      // One instance round the whole is quicker than one round each operand.
      const unturned = { ...figureOf(body), clips: figure.clips, bounds: figure.bounds, isInverse };
      this.addInstance(new Combiner(this).shapesOf(unturned, innerScope(body, scope)), body, scope, list);
    } else for (const shape of new Combiner(this).shapesOf(figure, outer)) list.shapes.push(shape);
  }

  private placeBody(body: Body, scope: Scope, list: ShapeList, work: Work, isMerging: boolean): void {
    if (++this.placed > MAX_OBJECTS)
      throw new LimitError(`${this.parser.place}: the scene is past the limit of ${MAX_OBJECTS} objects`);
    this.parser.countSteps(STEPS.object);
    if (!this.sharing.isWorthIt(body, scope)) {
      this.placeInFull(body, scope, list, work, isMerging);
      return;
    }
    const shapes = this.sharing.shapesOf(body, scope, (inner) => {
      const shared = new ShapeList();
      const rest: Work = [];
      this.placeInFull(body, inner, shared, rest, false);
      return this.drain(rest, shared, false);
    });
    this.addInstance(shapes, body, scope, list);
  }

  private addInstance(shapes: readonly Shape[], body: Body, scope: Scope, list: ShapeList): void {
    const { matrix = IDENTITY, hiddenFrom } = scope;
    list.shapes.push({
      kind: 'instance',
      shapes,
      worldFromObject: matrix,
      material: materialIn(this.parser, scope, body),
      hiddenFrom,
    });
  }

  private placeInFull(body: Body, scope: Scope, list: ShapeList, work: Work, isMerging: boolean): void {
    if (body.kind === 'light') this.placeLight(body, scope, work);
    else if (body.kind !== 'group') addLeaf(this.parser, body, scope, list);
    else if (body.ownLights) this.placeLightGroup(body, scope, work);
    else if (isIntersection(body)) this.combine(figureOf(body), scope, list);
    else if (isMerging === (body.operation === 'merge' || scope.mergesUnions))
      pushMembers(work, body.members, scope);
    else {
      const shapes = this.drain(pushMembers([], body.members, scope), new ShapeList(), !isMerging);
      // A union keeps its inner faces, even within a merge.
      list.shapes.push(
        isMerging
          ? { kind: 'solid', shapes }
          : { kind: 'combination', operation: 'union', hasOwnInsides: true, operands: [shapes] },
      );
    }
  }

  private placeLight(
    { lamp: own, looksLike, aperture }: BodyOf<'light'>,
    scope: Scope,
    work: Work,
    group?: Lighting,
  ): void {
    this.parser.countSteps(STEPS.light);
    if (looksLike)
      work.push([{ ...looksLike, hiddenFrom: looksLike.hiddenFrom | HiddenFrom.Shadows }, scope]);
    if (scope.use === 'region') return;
    const lamp: Lamp = {
      ...(scope.matrix ? transformLight(own, scope.matrix) : own),
      isLocal: group !== undefined,
    };
    if (aperture) lamp.aperture = this.shapesOfFigure(aperture, openScope('region', scope.matrix));
    this.lamps.push(lamp);
    group?.lights.push(lamp);
  }

  private placeLightGroup({ members, ownLights }: BodyOf<'group'>, outer: Scope, work: Work): void {
    // As in POV-Ray, a group within another has only its own lamps, and the outermost says whether the scene's join them.
    const lighting = {
      lights: [],
      seesGlobalLights: outer.lighting?.seesGlobalLights ?? ownLights === 'too',
    };
    const scope = { ...outer, lighting };
    for (const member of members)
      if (member.body.kind === 'light') this.placeLight(member.body, enter(scope, member), work, lighting);
    pushMembers(
      work,
      members.filter(({ body }) => body.kind !== 'light'),
      scope,
    );
  }
}

/** The last goes first, so that they are placed in the order in which they were written. */
function pushMembers(work: Work, members: readonly Figure[], scope: Scope): Work {
  for (let index = members.length - 1; index >= 0; index--) work.push([members[index], scope]);
  return work;
}
