import { random, randomInCube, randomSigned } from '../math/random';
import { lesser } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { sumRipples, Wave, waveTurbulence } from './waves';

enum BumpKind {
  Ripples,
  Pebbles,
  Fuzz,
}

const STEEPEST_PEBBLE = 0.7;

/** One of a list of disturbances of a normal. */
@unmanaged
export class Bump {
  kind: BumpKind = BumpKind.Ripples;
  waves: Wave | null = null;
  amount: f64 = 0;
  frequency: f64 = 0;
  next: Bump | null = null;

  @inline pushAt(point: Vec3): Vec3 {
    if (this.kind === BumpKind.Fuzz) return randomInCube().times(random());
    if (this.kind === BumpKind.Ripples) return sumRipples(this.waves, point);
    return vec3(this.pebbleSlope(point, 1), this.pebbleSlope(point, 1.5), this.pebbleSlope(point, 2.25));
  }

  pebbleSlope(point: Vec3, zoom: f64): f64 {
    const slope = waveTurbulence(this.waves, point.times(this.frequency * zoom));
    return copysign(lesser(slope, STEEPEST_PEBBLE), randomSigned());
  }
}

/** Each call draws fresh random numbers. */
export function applyBumps(bumps: Bump | null, point: Vec3, normal: Vec3): Vec3 {
  let bump = bumps;
  while (bump !== null) {
    normal = normal.plusScaled(bump.pushAt(point), bump.amount).unit();
    bump = bump.next;
  }
  return normal;
}

/** These put a bump in front of the list `next`, and return the new list. */
export function createRipples(next: usize, waves: usize): usize {
  return createBump(next, BumpKind.Ripples, waves, 1, 0);
}

export function createPebbles(next: usize, waves: usize, amount: f64, frequency: f64): usize {
  return createBump(next, BumpKind.Pebbles, waves, amount, frequency);
}

export function createFuzz(next: usize, amount: f64): usize {
  return createBump(next, BumpKind.Fuzz, 0, amount, 0);
}

function createBump(next: usize, kind: BumpKind, waves: usize, amount: f64, frequency: f64): usize {
  const bump = create<Bump>();
  bump.kind = kind;
  bump.waves = changetype<Wave | null>(waves);
  bump.amount = amount;
  bump.frequency = frequency;
  bump.next = changetype<Bump | null>(next);
  return changetype<usize>(bump);
}
