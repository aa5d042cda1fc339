import { borrow } from '../../memory/scratch';
import { world } from '../../world';
import { bounceLight } from './bounce/settings';
import { Within } from './within';

/** How a ray came to be. */
@unmanaged
export class Path {
  within: Within | null = null;
  /** The most that the ray can add to its pixel. */
  weight: f32 = 0;
  /** The eye ray has 1 of each. Only the level counts against the scene's limit. */
  depth: i32 = 0;
  level: i32 = 0;
  /** How many times it has been sent out to gather bounce light. */
  bounces: i32 = 0;

  /** What weighs less is not followed. */
  @inline get cutoff(): f32 {
    return this.bounces > 0 ? bounceLight().cutoff : world.shading.cutoff;
  }

  @inline next(within: Within | null, weight: f32, levels: i32): Path {
    const next = borrow<Path>();
    next.within = within;
    next.weight = weight;
    next.depth = this.depth + 1;
    next.level = this.level + levels;
    next.bounces = this.bounces;
    return next;
  }
}

export function startPath(within: Within | null): Path {
  const path = borrow<Path>();
  path.within = within;
  path.weight = 1;
  path.depth = 1;
  path.level = 1;
  path.bounces = 0;
  return path;
}
