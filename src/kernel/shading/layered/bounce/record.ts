// The bounce light at one point of a surface. A record depends on nothing but its key, so it does not matter which
// thread makes it, or when.

import { nearestHit } from '../../../bvh/nearest-hit';
import { black, scaled } from '../../../math/color';
import { evenRandomState, restoreEvenRandom, seedEvenRandom } from '../../../math/even-random';
import { randomState, restoreRandom, seedRandom } from '../../../math/random';
import { greater, lesser } from '../../../math/scalar';
import { nextAxis, Vec3, vec3, vec3FromFloats, vec3In } from '../../../math/vec3';
import { markScratch, releaseScratch } from '../../../memory/scratch';
import { createRay } from '../../../ray';
import { RayKind } from '../../../shared/kinds';
import { world } from '../../../world';
import { allowanceLeft, renewAllowance, restoreAllowance } from '../../allowance';
import { describeHit } from '../../hit';
import { fetchedLight, startSpiral } from './gather';
import { hashOf, LATTICE_SHIFT, sideOfLevel } from './key';
import { bounceLight } from './settings';

/** Lifts a record's rays off its surface, in cells. */
const LIFT = 1e-3;
/** The same, for the rays that look for walls. */
const SKIM = 0.05;
/** No point that uses a record is so many cells from it. */
const FARTHEST_USE = 5;
/** Keeps grazing rays from swamping the slopes. */
const LEAST_COSINE = 0.25;
const FEWEST_RAYS = 16;
/** A cell gets all its rays if its side is this share of its distance from the eye. */
const FULL_COUNT_SHARE = 0.02;

@unmanaged
export class Record {
  key: v128 = i32x4.splat(0);
  /** 0 if the cell has no surface. */
  normal: v128 = f32x4.splat(0);
  light: v128 = f32x4.splat(0);
  /** How the light changes as the normal leans along each axis (Ward and Heckbert, "Irradiance Gradients", 1992). */
  slopeX: v128 = f32x4.splat(0);
  slopeY: v128 = f32x4.splat(0);
  slopeZ: v128 = f32x4.splat(0);
  /** How far the surface is clear of walls, in each quadrant round the lattice's column. */
  clearances: v128 = f32x4.splat(0);
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  /** Above the cell's centre, in sides. */
  height: f32 = 0;
  leastClearance: f32 = 0;
  /** The harmonic mean of the rays' lengths. */
  reach: f32 = 0;
  /** Read and written atomically. The light is gathered only when it is first wanted. */
  isGathered: i32 = 0;

  @inline get point(): Vec3 {
    return vec3In(this, offsetof<Record>('x'));
  }

  @inline get axis(): usize {
    return <usize>(i32x4.extract_lane(this.key, 3) & 3);
  }

  @inline get side(): f64 {
    return sideOfLevel(i32x4.extract_lane(this.key, 3) >> 3);
  }

  /** Finds the surface by a ray down the lattice's column, from a side above the cell's centre to one below. */
  place(key: v128): void {
    const mark = markScratch();
    this.key = key;
    this.normal = black();
    this.height = 0;
    this.isGathered = 0;
    const side = this.side;
    const axis = this.axis;
    const sign: f64 = i32x4.extract_lane(key, 3) & 4 ? 1 : -1;
    const down = vec3(axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0);
    const center = vec3(0, 0, 0);
    setAlong(center, nextAxis(axis), i32x4.extract_lane(key, 0) + LATTICE_SHIFT);
    setAlong(center, nextAxis(nextAxis(axis)), i32x4.extract_lane(key, 1) + LATTICE_SHIFT);
    setAlong(center, axis, i32x4.extract_lane(key, 2) + LATTICE_SHIFT);
    const ray = createRay(center.minus(down).times(side), down, 0);
    ray.tMax = 2 * side;
    const shape = nearestHit(world.root, ray);
    if (shape !== null) {
      const hit = describeHit(shape, ray);
      this.point.copy(hit.point);
      this.height = <f32>(sign * (ray.tMax / side - 1));
      this.normal = hit.nearNormal.toFloats();
    }
    releaseScratch(mark);
  }

  @inline clearanceToward(offset: Vec3): f32 {
    return load<f32>(changetype<usize>(this) + this.quadrantOf(offset), offsetof<Record>('clearances'));
  }

  @inline lightFacing(normal: v128): v128 {
    const lean = f32x4.sub(normal, this.normal);
    const x = f32x4.mul(this.slopeX, v128.shuffle<f32>(lean, lean, 0, 0, 0, 0));
    const y = f32x4.mul(this.slopeY, v128.shuffle<f32>(lean, lean, 1, 1, 1, 1));
    const z = f32x4.mul(this.slopeZ, v128.shuffle<f32>(lean, lean, 2, 2, 2, 2));
    return f32x4.pmax(black(), f32x4.add(f32x4.add(this.light, x), f32x4.add(y, z)));
  }

  /** Threads that race here store the same values. */
  @inline gatherOnce(): void {
    const flag = changetype<usize>(this) + offsetof<Record>('isGathered');
    if (atomic.load<i32>(flag) !== 0) return;
    this.gatherApart();
    atomic.store<i32>(flag, 1);
  }

  /** Leaves the pixel's random numbers and allowance as they were. */
  private gatherApart(): void {
    const mark = markScratch();
    const random = randomState();
    const evenRandom = evenRandomState();
    const allowance = allowanceLeft();
    const hash = hashOf(this.key);
    seedRandom(world.seed, hash & 0xffff, hash >> 16, 0);
    seedEvenRandom(world.seed, hash & 0xffff, hash >> 16, 0);
    this.gather(this.rayCount());
    this.findClearances();
    restoreRandom(random);
    restoreEvenRandom(evenRandom);
    restoreAllowance(allowance);
    releaseScratch(mark);
  }

  /** Small cells are many, and the noise of each covers few pixels. */
  private rayCount(): i32 {
    const share = this.side / (FULL_COUNT_SHARE * this.point.minus(world.camera.position).length());
    return greater(FEWEST_RAYS, <i32>(lesser<f64>(1, share) * bounceLight().rayCount));
  }

  private gather(rayCount: i32): void {
    const normal = vec3FromFloats(this.normal).unit();
    const origin = this.point.plusScaled(normal, LIFT * this.side);
    const spiral = startSpiral(normal, rayCount);
    const mark = markScratch();
    let sum = black();
    let sumX = sum;
    let sumY = sum;
    let sumZ = sum;
    let leans = sum;
    let nearness: f64 = 0;
    for (let index = 0; index < rayCount; index++) {
      renewAllowance();
      const ray = createRay(origin, spiral.next(), world.shading.nearestHit);
      const light = fetchedLight(ray, null);
      const cosine = ray.direction.dot(normal);
      const lean = ray.direction.plusScaled(normal, -cosine).times(1 / greater(cosine, LEAST_COSINE));
      sum = f32x4.add(sum, light);
      sumX = f32x4.add(sumX, scaled(light, lean.x));
      sumY = f32x4.add(sumY, scaled(light, lean.y));
      sumZ = f32x4.add(sumZ, scaled(light, lean.z));
      leans = f32x4.add(leans, lean.toFloats());
      nearness += 1 / ray.tMax;
      releaseScratch(mark);
    }
    const mean = scaled(sum, 1.0 / rayCount);
    this.light = mean;
    this.slopeX = scaled(f32x4.sub(sumX, scaled(mean, f32x4.extract_lane(leans, 0))), 1.0 / rayCount);
    this.slopeY = scaled(f32x4.sub(sumY, scaled(mean, f32x4.extract_lane(leans, 1))), 1.0 / rayCount);
    this.slopeZ = scaled(f32x4.sub(sumZ, scaled(mean, f32x4.extract_lane(leans, 2))), 1.0 / rayCount);
    this.reach = greater(f32.MIN_NORMAL_VALUE, <f32>(rayCount / nearness));
  }

  private findClearances(): void {
    const east = this.clearanceAlong(1, 0);
    const west = this.clearanceAlong(-1, 0);
    const north = this.clearanceAlong(0, 1);
    const south = this.clearanceAlong(0, -1);
    const sides = f32x4.pmin(f32x4(east, west, east, west), f32x4(north, north, south, south));
    const corners = f32x4(
      this.clearanceAlong(1, 1),
      this.clearanceAlong(-1, 1),
      this.clearanceAlong(1, -1),
      this.clearanceAlong(-1, -1),
    );
    const clearances = f32x4.pmin(sides, corners);
    const pairs = f32x4.pmin(clearances, v128.shuffle<f32>(clearances, clearances, 2, 3, 0, 1));
    this.clearances = clearances;
    this.leastClearance = lesser(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
  }

  /** By a ray that skims the surface, so many columns across and along. */
  private clearanceAlong(across: f64, along: f64): f32 {
    const normal = vec3FromFloats(this.normal);
    const way = vec3(0, 0, 0);
    setAlong(way, nextAxis(this.axis), across);
    setAlong(way, nextAxis(nextAxis(this.axis)), along);
    setAlong(way, this.axis, -way.dot(normal) / normal.along(this.axis));
    const ray = createRay(this.point.plusScaled(normal, SKIM * this.side), way.unit(), 0);
    ray.tMax = FARTHEST_USE * this.side;
    ray.faceShift = RayKind.Bounce;
    nearestHit(world.root, ray);
    return <f32>ray.tMax;
  }

  /** As an offset into `clearances`. */
  @inline private quadrantOf(direction: Vec3): usize {
    const across = nextAxis(this.axis);
    return (
      (usize(direction.along(across) < 0) + 2 * usize(direction.along(nextAxis(across)) < 0)) * sizeof<f32>()
    );
  }
}

function setAlong(vector: Vec3, axis: usize, value: f64): void {
  store<f64>(changetype<usize>(vector) + axis * sizeof<f64>(), value);
}
