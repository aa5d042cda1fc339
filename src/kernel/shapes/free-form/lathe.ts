import { addProduct, borrowNumbers, borrowZeros, numberAt, setNumberAt } from '../../math/polynomial';
import { greater, lesser } from '../../math/scalar';
import { findUnitRoots } from '../../math/unit-roots';
import { Vec3, vec3 } from '../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { turnsOf } from '../../patterns/curves';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addInBox, Intricate } from '../intricate';
import { Arc, ArcBox, arcOf, Contour, markOf } from './contour';

/** A ray that climbs less is taken as level: its two crossings of one circle could not be told apart by height. */
const LEAST_CLIMB = 1e-6;

/** A ray's squared distance from the axis is `missSquared + spread · (t − tClosest)²`. */
@unmanaged
class Approach {
  tClosest: f64 = 0;
  missSquared: f64 = 0;
  spread: f64 = 0;
  inverseClimb: f64 = 0;

  @inline follow(ray: Ray): Approach {
    this.spread = ray.directionX * ray.directionX + ray.directionZ * ray.directionZ;
    const t: f64 =
      this.spread > 1e-30 ? -(ray.originX * ray.directionX + ray.originZ * ray.directionZ) / this.spread : 0;
    const x = ray.originX + t * ray.directionX;
    const z = ray.originZ + t * ray.directionZ;
    this.tClosest = t;
    this.missSquared = x * x + z * z;
    this.inverseClimb = 1 / ray.directionY;
    return this;
  }

  @inline radiusSquaredAt(t: f64): f64 {
    return this.missSquared + this.spread * (t - this.tClosest) * (t - this.tClosest);
  }

  /** How far from the closest place the ray is at a radius. NaN if it never is. */
  @inline halfChord(radiusSquared: f64): f64 {
    return sqrt((radiusSquared - this.missSquared) / this.spread);
  }
}

/** A surface of revolution. A hit's `u` marks its arc, and `v` is the place on that. */
@unmanaged
export class Lathe extends Intricate {
  profile!: Contour;
  holdsSquares: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const approach = borrow<Approach>().follow(ray);
    const end = this.profile.whole.beyond;
    let isHit: bool = false;
    let box = this.profile.whole;
    while (box !== end) {
      if (!this.mayMeet(box, ray, approach)) {
        box = box.beyond;
        continue;
      }
      const arc = box.arc;
      if (arc !== null && this.intersectArc(arc, ray, approach)) isHit = true;
      box = box.next;
    }
    releaseScratch(mark);
    return isHit;
  }

  /** Whether the ray passes through the ring that the box sweeps. */
  @inline private mayMeet(box: ArcBox, ray: Ray, approach: Approach): bool {
    const hair = this.profile.hair;
    const toBottom = (box.minY - hair - ray.originY) * approach.inverseClimb;
    const toTop = (box.maxY + hair - ray.originY) * approach.inverseClimb;
    const near = greater(lesser(toBottom, toTop), ray.tMin);
    const far = lesser(greater(toBottom, toTop), ray.tMax);
    if (near > far) return false;
    const least = approach.radiusSquaredAt(lesser(greater(approach.tClosest, near), far));
    const most = greater(approach.radiusSquaredAt(near), approach.radiusSquaredAt(far));
    const inner = this.squareOf(greater<f64>(0, box.minX - hair));
    return most >= inner && least <= this.squareOf(greater(box.maxX, -box.minX) + hair);
  }

  @inline private squareOf(x: f64): f64 {
    return this.holdsSquares ? x : x * x;
  }

  private intersectArc(arc: Arc, ray: Ray, approach: Approach): bool {
    const mark = markScratch();
    const climb = ray.directionY;
    const isLevel = abs(climb) < LEAST_CLIMB;
    const rise = arc.y.plus(-(ray.originY + approach.tClosest * climb));
    const places = borrowNumbers(6);
    const count = isLevel
      ? findUnitRoots(rise.coefficients, 3, places)
      : this.findPlaces(arc, rise.coefficients, climb, approach, places);
    let isHit: bool = false;
    for (let i = 0; i < count; i++) {
      const place = numberAt(places, i);
      const radiusSquared = this.squareOf(arc.x.at(place));
      // Either the height or the radius gives the distance. Take the one that changes faster along the ray.
      if (
        !isLevel &&
        climb * climb * radiusSquared >= approach.spread * (radiusSquared - approach.missSquared)
      ) {
        if (this.tryHit(arc, place, ray, (arc.y.at(place) - ray.originY) * approach.inverseClimb))
          isHit = true;
        continue;
      }
      const halfChord = approach.halfChord(radiusSquared);
      const isBefore = rise.at(place) * climb < 0;
      if ((isLevel || isBefore) && this.tryHit(arc, place, ray, approach.tClosest - halfChord)) isHit = true;
      if ((isLevel || !isBefore) && this.tryHit(arc, place, ray, approach.tClosest + halfChord)) isHit = true;
    }
    releaseScratch(mark);
    return isHit;
  }

  /** Solves `climb² · (radius² − miss²) = spread · rise²`. */
  @inline private findPlaces(arc: Arc, rise: usize, climb: f64, approach: Approach, places: usize): i32 {
    const degreeOfX = <i32>arc.degreeOfX;
    const degreeOfY = <i32>arc.degreeOfY;
    const x = arc.x.coefficients;
    const equation = borrowZeros(7);
    const weight = climb * climb;
    setNumberAt(equation, 0, -weight * approach.missSquared);
    if (this.holdsSquares) {
      for (let i = 0; i < 4; i++) setNumberAt(equation, i, numberAt(equation, i) + weight * numberAt(x, i));
    } else addProduct(equation, weight, x, degreeOfX, x, degreeOfX);
    addProduct(equation, -approach.spread, rise, degreeOfY, rise, degreeOfY);
    return findUnitRoots(
      equation,
      greater(this.holdsSquares ? degreeOfX : 2 * degreeOfX, 2 * degreeOfY),
      places,
    );
  }

  private tryHit(arc: Arc, place: f64, ray: Ray, t: f64): bool {
    if (!ray.spans(t)) return false;
    const side = this.profile.sideAt(arc, place);
    if (!ray.tryEndAt(this, t, side * this.rightward(arc, place, ray.at(t)).dot(ray.direction) > 0))
      return false;
    ray.u = markOf(arc, side);
    ray.v = place;
    return true;
  }

  /** The normal on the arc's right, of any length. */
  private rightward(arc: Arc, place: f64, point: Vec3): Vec3 {
    const rise = arc.y.slopeAt(place);
    const widening = arc.x.slopeAt(place);
    if (rise === 0 || (point.x === 0 && point.z === 0)) return vec3(0, widening > 0 ? -1 : 1, 0);
    return vec3(rise * point.x, -widening * (this.holdsSquares ? 0.5 : arc.x.at(place)), rise * point.z);
  }

  normalAt(point: Vec3, mark: f64, place: f64): Vec3 {
    return this.rightward(arcOf(mark), place, point).times(copysign<f64>(1, mark)).unit();
  }

  contains(point: Vec3): bool {
    const radiusSquared = point.x * point.x + point.z * point.z;
    if (this.holdsSquares) return this.profile.contains(radiusSquared, point.y);
    const radius = sqrt(radiusSquared);
    return radius >= this.profile.whole.minX && this.profile.contains(radius, point.y);
  }

  uvAt(point: Vec3, mark: f64, place: f64): Vec3 {
    const arc = arcOf(mark);
    let v = arc.startV + place * (arc.endV - arc.startV);
    // On a lid, v follows the radius and not its square.
    if (this.holdsSquares && v < 0) v = sqrt(abs(v + 1)) - 1;
    else if (this.holdsSquares && v > 1) v = 2 - sqrt(abs(2 - v));
    return vec3(turnsOf(point.x, point.z), v, 0);
  }
}

export function addLathe(
  material: usize,
  faces: Faces,
  box: usize,
  profile: usize,
  holdsSquares: bool,
  isSealed: bool,
): void {
  const lathe = addInBox<Lathe>(material, faces, box);
  lathe.profile = changetype<Contour>(profile);
  lathe.isSealed = isSealed;
  lathe.holdsSquares = holdsSquares;
}
