// Which bodies are built once and shown by instances. A copy in full traces faster, and an instance is quicker to read.

import type { Shape } from '../../../scene/shape';
import { BARE_COAT, isTextureAlone } from '../materials/coat';
import { type Body, Trait } from './figure';
import { openScope, type Scope } from './scope';

/** A body of up to so many primitives is always copied, and one of more than the second never is. */
const SMALL = 4;
const LARGE = 2000;
/** How many primitives the copies in between may come to, in the scene and in each shared list. */
const SCENE_ALLOWANCE = 60_000;
const LIST_ALLOWANCE = 2000;
/** Leaves room, within the tracer's limit, for the combinations on the way. */
const MOST_LEVELS = 30;

interface SharedList {
  scope: Scope;
  shapes: readonly Shape[];
  /** Of instances, with those that show this list. */
  levels: number;
}

export class Sharing {
  private readonly lists = new WeakMap<Body, SharedList[]>();
  private allowance = SCENE_ALLOWANCE;
  private depth = 0;
  /** The most levels of instances within the list that is being built. */
  private deepest = 0;

  isWorthIt(body: Body, scope: Scope): boolean {
    const { size, copies, kind } = body;
    if (size <= SMALL || copies === 0 || !canDress(body, scope)) return false;
    // A large mesh is as fast in an instance, and may well be asked for again.
    if (
      kind === 'group' &&
      (copies === 1 || this.depth + (this.find(body, scope)?.levels ?? 0) >= MOST_LEVELS)
    )
      return false;
    if (size > LARGE || size > this.allowance) return true;
    if (kind !== 'group') this.allowance -= size;
    else this.allowance -= body.members.length;
    return false;
  }

  shapesOf(body: Body, scope: Scope, build: (inner: Scope) => readonly Shape[]): readonly Shape[] {
    const { shapes, levels } = this.find(body, scope) ?? this.built(body, innerScope(body, scope), build);
    this.deepest = Math.max(this.deepest, levels);
    return shapes;
  }

  private built(body: Body, scope: Scope, build: (inner: Scope) => readonly Shape[]): SharedList {
    const { allowance, deepest } = this;
    this.allowance = LIST_ALLOWANCE;
    this.deepest = 0;
    this.depth++;
    const list = { scope, shapes: build(scope), levels: this.deepest + 1 };
    this.lists.set(body, [...(this.lists.get(body) ?? []), list]);
    this.depth--;
    this.allowance = allowance;
    this.deepest = deepest;
    return list;
  }

  private find(body: Body, outer: Scope): SharedList | undefined {
    const { use, lighting, mergesUnions } = innerScope(body, outer);
    return this.lists
      .get(body)
      ?.find(
        ({ scope }) =>
          scope.use === use && scope.lighting === lighting && scope.mergesUnions === mergesUnions,
      );
  }
}

/** Keeps only what makes a difference to the body's shapes. */
export function innerScope({ traits, kind }: Body, { use, lighting, mergesUnions }: Scope): Scope {
  const inner = openScope(use === 'region' || !(traits & Trait.Coated) ? 'region' : 'shared');
  if (inner.use === 'shared') inner.lighting = lighting;
  inner.mergesUnions = mergesUnions && kind === 'group';
  return inner;
}

/** A shape has either its own material or its instance's, so it cannot take some of each. Lamps stay outside. */
export function canDress({ traits }: Body, { coat }: Scope): boolean {
  if (traits & Trait.Light) return false;
  return (
    !(traits & Trait.Coated) || coat === BARE_COAT || (!(traits & Trait.HalfCoated) && isTextureAlone(coat))
  );
}
