// Which bodies are built once and shown by instances. A copy in full traces faster, and an instance is quicker to read.

import type { Shape } from '../../../scene/shape';
import { BARE_COAT, isTextureAlone } from './dressing';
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

export class Sharing {
  /** For each body, a list for regions, for the scene's lighting and for that of each light group. */
  private readonly lists = new WeakMap<Body, Map<unknown, readonly Shape[]>>();
  private readonly levels = new WeakMap<readonly Shape[], number>();
  private allowance = SCENE_ALLOWANCE;
  private depth = 0;
  /** The most levels of instances within the list that is being built. */
  private deepest = 0;

  isWorthIt(body: Body, scope: Scope): boolean {
    const { size, copies, traits, kind } = body;
    if (size <= SMALL || copies === 0 || traits & Trait.Light || !canDress(body, scope)) return false;
    // A large mesh is as fast in an instance, and may well be asked for again.
    if (kind === 'group' && (copies === 1 || this.depth + this.levelsOf(body, scope) >= MOST_LEVELS))
      return false;
    if (size > LARGE || size > this.allowance) return true;
    if (kind !== 'group') this.allowance -= size;
    else this.allowance -= body.members.length;
    return false;
  }

  shapesOf(body: Body, scope: Scope, build: (inner: Scope) => readonly Shape[]): readonly Shape[] {
    const lists = this.lists.get(body) ?? new Map<unknown, readonly Shape[]>();
    this.lists.set(body, lists);
    const shapes = lists.get(keyOf(body, scope)) ?? this.built(scope, build);
    lists.set(keyOf(body, scope), shapes);
    this.deepest = Math.max(this.deepest, this.levels.get(shapes) ?? 0);
    return shapes;
  }

  private built({ use, lighting }: Scope, build: (inner: Scope) => readonly Shape[]): readonly Shape[] {
    const { allowance, deepest } = this;
    this.allowance = LIST_ALLOWANCE;
    this.deepest = 0;
    this.depth++;
    const shapes = build(openScope(use === 'region' ? use : 'shared', undefined, lighting));
    this.levels.set(shapes, this.deepest + 1);
    this.depth--;
    this.allowance = allowance;
    this.deepest = deepest;
    return shapes;
  }

  private levelsOf(body: Body, scope: Scope): number {
    const shapes = this.lists.get(body)?.get(keyOf(body, scope));
    return (shapes && this.levels.get(shapes)) ?? 0;
  }
}

function keyOf({ traits }: Body, { use, lighting }: Scope): unknown {
  return use === 'region' || !(traits & Trait.Coated) ? 'bare' : lighting;
}

/** A shape has either its own material or its instance's, so it cannot take some of each. */
function canDress({ traits }: Body, { coat }: Scope): boolean {
  return (
    !(traits & Trait.Coated) || coat === BARE_COAT || (!(traits & Trait.HalfCoated) && isTextureAlone(coat))
  );
}
