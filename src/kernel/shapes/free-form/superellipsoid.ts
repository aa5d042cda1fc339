import { borrowNumbers, numberAt, setNumberAt } from '../../math/polynomial';
import { greater, lesser } from '../../math/scalar';
import { Vec3, vec3 } from '../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addInBox, Intricate } from '../intricate';
import { Stretch, wholeLine } from '../stretch';
import { intersectConvex } from './convex';
import { normOf, power } from './powers';

const REACH = 1 + 1e-6;
/** A pinched shape's chords that are shorter than this may be missed, unless they cross a plane of symmetry. */
const FINEST_CHORD = 1.0 / 256;
/** A run this short is taken to cross the surface no more than once, if its ends are on different sides. */
const SINGLE_CROSSING = 1.0 / 16;
const MOST_STEPS = 100;
const TOLERANCE = 1e-12;
const CUT_COUNT = 5;
/** Far enough that the search for a root soon leaves such samples behind. */
const CLEAR_OF_OCTAHEDRON = 1.1;

/** The two terms of the equation at a place on a ray. */
@unmanaged
class Sample {
  t: f64 = 0;
  round: f64 = 0;
  axial: f64 = 0;

  @inline get excess(): f64 {
    return this.round + this.axial - 1;
  }
}

/** See `Superellipsoid` in the scene model. It is convex unless a power is below 1. */
@unmanaged
export class Superellipsoid extends Intricate {
  roundPower: f64 = 0;
  axialPower: f64 = 0;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const run = wholeLine()
      .keepInSlab(ray.originX, ray.directionX, -REACH, REACH)
      .keepInSlab(ray.originY, ray.directionY, -REACH, REACH)
      .keepInSlab(ray.originZ, ray.directionZ, -REACH, REACH);
    const isHit =
      lesser(this.roundPower, this.axialPower) >= 1
        ? intersectConvex(this, ray, run)
        : this.intersectPinched(ray, run);
    releaseScratch(mark);
    return isHit;
  }

  /** By how much the shape would have to grow to reach the point. Along a ray this is nearly straight. */
  excessAt(point: Vec3, gradient: Vec3): f64 {
    const round = normOf(point.x, point.y, this.roundPower, gradient);
    const slopeX = gradient.x;
    const slopeY = gradient.y;
    const size = normOf(round, point.z, this.axialPower, gradient);
    gradient.set(slopeX * gradient.x, slopeY * gradient.x, gradient.y);
    return size - 1;
  }

  /** Cuts the run where either term turns back, so that the ends of each part bound the terms within it. */
  private intersectPinched(ray: Ray, run: Stretch): bool {
    if (run.keepBetween(ray.tMin, ray.tMax).isEmpty) return false;
    const cuts = borrowNumbers(CUT_COUNT);
    for (let axis = 0; axis < 3; axis++)
      setNumberAt(cuts, axis, -ray.origin.along(axis) / ray.direction.along(axis));
    const ratio = this.isHollowed ? NaN : abs(ray.directionY / ray.directionX) ** (1 / (this.roundPower - 1));
    setNumberAt(cuts, 3, (ratio * ray.originY - ray.originX) / (ray.directionX - ratio * ray.directionY));
    setNumberAt(cuts, 4, -(ratio * ray.originY + ray.originX) / (ray.directionX + ratio * ray.directionY));

    let start = this.sampleAt(ray, run.start);
    while (start.t < run.end) {
      let t = run.end;
      for (let i = 0; i < CUT_COUNT; i++) {
        if (numberAt(cuts, i) > start.t) t = lesser(numberAt(cuts, i), t);
      }
      const end = this.sampleAt(ray, t);
      if (this.searchBetween(ray, start, end)) return true;
      start = end;
    }
    return false;
  }

  /** Within each octant, it is the outside that is convex. */
  @inline private get isHollowed(): bool {
    return greater(this.roundPower, this.axialPower) <= 1;
  }

  private sampleAt(ray: Ray, t: f64): Sample {
    const sample = borrow<Sample>();
    const point = ray.at(t);
    sample.t = t;
    sample.axial = 0;
    sample.round = abs(point.x) + abs(point.y) + abs(point.z);
    // A hollowed shape lies within the octahedron, so beyond that this sum has the right sign.
    if (this.isHollowed && sample.round > CLEAR_OF_OCTAHEDRON) return sample;
    sample.axial = power(abs(point.z), this.axialPower);
    sample.round =
      this.roundPower === this.axialPower
        ? power(abs(point.x), this.roundPower) + power(abs(point.y), this.roundPower)
        : power(normOf(point.x, point.y, this.roundPower, point), this.axialPower);
    return sample;
  }

  private searchBetween(ray: Ray, start: Sample, end: Sample): bool {
    const length = end.t - start.t;
    const startsInside = start.excess < 0;
    if (startsInside !== end.excess < 0) {
      const isSteady = (end.round - start.round) * (end.axial - start.axial) >= 0;
      if (this.isHollowed || isSteady || length < SINGLE_CROSSING)
        return ray.tryEndAt(this, this.closeIn(ray, start, end), startsInside);
    } else if (length < FINEST_CHORD || !this.mayCrossTwice(start, end)) return false;
    const middle = this.sampleAt(ray, start.t + length / 2);
    return this.searchBetween(ray, start, middle) || this.searchBetween(ray, middle, end);
  }

  @inline private mayCrossTwice(start: Sample, end: Sample): bool {
    // A hollowed shape's round term may rise between the ends.
    if (this.isHollowed) return start.excess < 0;
    return start.excess < 0
      ? greater(start.round, end.round) + greater(start.axial, end.axial) > 1
      : lesser(start.round, end.round) + lesser(start.axial, end.axial) < 1;
  }

  /** False position, with the weights of Anderson and Björck (1973). It needs no slopes, which are endless at cusps. */
  private closeIn(ray: Ray, start: Sample, end: Sample): f64 {
    const mark = markScratch();
    let older = start.t;
    let olderExcess = start.excess;
    let newer = end.t;
    let newerExcess = end.excess;
    for (let step = 0; step < MOST_STEPS && abs(newerExcess) > TOLERANCE; step++) {
      const t = newer - (newerExcess * (newer - older)) / (newerExcess - olderExcess);
      if (t === newer) break;
      const excess = this.sampleAt(ray, t).excess;
      releaseScratch(mark);
      if (excess * newerExcess < 0) {
        older = newer;
        olderExcess = newerExcess;
      } else olderExcess *= excess / newerExcess < 1 ? 1 - excess / newerExcess : 0.5;
      newer = t;
      newerExcess = excess;
    }
    return newer;
  }

  normalAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    const gradient = vec3(0, 0, 0);
    this.excessAt(point, gradient);
    return gradient.unit();
  }

  contains(point: Vec3): bool {
    return this.excessAt(point, vec3(0, 0, 0)) < 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

export function addSuperellipsoid(
  material: usize,
  faces: Faces,
  box: usize,
  roundPower: f64,
  axialPower: f64,
): void {
  const shape = addInBox<Superellipsoid>(material, faces, box);
  shape.isSealed = true;
  shape.roundPower = roundPower;
  shape.axialPower = axialPower;
}
