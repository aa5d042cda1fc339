import { greater, lesser, saturate } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { addIntricate, Intricate } from '../shapes/intricate';
import { Faces } from '../shared/kinds';
import { Container, Stretch } from './container';
import { Formula } from './formula';
import { endWork } from './work';

/** A ray that starts on the surface ignores so many times the accuracy. */
const CLEARANCE: f64 = 5;
const MAX_HALVINGS: usize = 48;

/** What `ray.u` says of a hit. */
const ON_SURFACE: f64 = 0;
const ON_CONTAINER: f64 = 1;

/** The far end of a piece of the ray that is still to be searched. */
@unmanaged
class Station {
  t: f64 = 0;
  value: f64 = 0;
}

/** See `FunctionShape` in the scene model. */
@unmanaged
export class Isosurface extends Intricate {
  formula!: Formula;
  container!: Container;
  accuracy: f64 = 0;
  maxGradient: f64 = 0;
  isOpen: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const stretch = borrow<Stretch>();
    let isHit: bool =
      this.container.cut(ray, stretch) && stretch.exit > ray.tMin && stretch.entry <= ray.tMax;
    if (isHit) {
      this.formula.begin();
      isHit = this.search(ray, stretch.entry, stretch.exit);
      endWork();
    }
    releaseScratch(mark);
    return isHit;
  }

  normalAt(point: Vec3, place: f64, _v: f64): Vec3 {
    if (place === ON_CONTAINER) return this.container.normalAt(point);
    const rise = this.riseAt(point);
    const length = rise.length();
    return length > 0 && length < Infinity ? rise.times(1 / length) : vec3(1, 0, 0);
  }

  contains(point: Vec3): bool {
    return this.container.contains(point) && this.formula.valueAt(point) <= 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return vec3(point.x, point.y, 0);
  }

  /** How much the formula grows over a step of the accuracy along each axis. */
  riseAt(point: Vec3): Vec3 {
    const formula = this.formula;
    const step = this.accuracy;
    formula.begin();
    const here = formula.at(point.x, point.y, point.z);
    const x = formula.at(point.x + step, point.y, point.z);
    const y = formula.at(point.x, point.y + step, point.z);
    const z = formula.at(point.x, point.y, point.z + step);
    endWork();
    return vec3(x - here, y - here, z - here);
  }

  private search(ray: Ray, entry: f64, exit: f64): bool {
    let start = greater(entry, ray.tMin);
    let value = this.valueOn(ray, start);
    if (entry > ray.tMin) {
      if (value < 0 && !this.isOpen && this.tryHit(ray, entry, false, ON_CONTAINER)) return true;
    } else if (abs(value) < (CLEARANCE - 1) * this.accuracy * this.maxGradient) {
      start = lesser(start + CLEARANCE * this.accuracy, exit);
      value = this.valueOn(ray, start);
    }
    let isInside = value < 0;
    while (start < exit) {
      const t = this.crossing(ray, start, abs(value), exit, isInside ? -1 : 1);
      if (t === Infinity) break;
      if (this.tryHit(ray, t, isInside, ON_SURFACE)) return true;
      isInside = !isInside;
      start = t + CLEARANCE * this.accuracy;
      value = this.valueOn(ray, start);
    }
    return isInside && !this.isOpen && this.tryHit(ray, exit, true, ON_CONTAINER);
  }

  /**
   * Where `sign` times the formula first falls below zero, or infinity. A piece of the ray is clear if the values at
   * its ends are too high for the formula to dip to zero between them; any other is halved.
   */
  private crossing(ray: Ray, start: f64, startValue: f64, end: f64, sign: f64): f64 {
    const bottom = borrowBytes((MAX_HALVINGS + 2) * offsetof<Station>());
    const finest = greater(this.accuracy, (end - start) / <f64>((<u64>1) << MAX_HALVINGS));
    let top = bottom;
    let near = start;
    let nearValue = startValue;
    let far = end;
    let farValue = sign * this.valueOn(ray, end);
    while (near <= ray.tMax) {
      const length = far - near;
      if (length < finest) {
        if (farValue < 0) return near + length * saturate(nearValue / (nearValue - farValue));
      } else if (nearValue + farValue < this.maxGradient * length) {
        changetype<Station>(top).t = far;
        changetype<Station>(top).value = farValue;
        top += offsetof<Station>();
        far = near + length / 2;
        farValue = sign * this.valueOn(ray, far);
        continue;
      }
      if (top === bottom) break;
      top -= offsetof<Station>();
      near = far;
      nearValue = farValue;
      far = changetype<Station>(top).t;
      farValue = changetype<Station>(top).value;
    }
    return Infinity;
  }

  @inline private valueOn(ray: Ray, t: f64): f64 {
    return this.formula.at(
      ray.originX + t * ray.directionX,
      ray.originY + t * ray.directionY,
      ray.originZ + t * ray.directionZ,
    );
  }

  private tryHit(ray: Ray, t: f64, isExit: bool, place: f64): bool {
    const isHit = ray.tryEndAt(this, t, isExit);
    if (isHit) ray.u = place;
    return isHit;
  }
}

export function addIsosurface(
  material: usize,
  faces: Faces,
  formula: usize,
  container: usize,
  isOpen: bool,
  accuracy: f64,
  maxGradient: f64,
  gradientMargin: f64,
): void {
  const mark = markScratch();
  const bounds = changetype<Container>(container);
  const min = bounds.center.minus(bounds.reach).toFloats();
  const max = bounds.center.plus(bounds.reach).toFloats();
  const shape = addIntricate<Isosurface>(material, faces, min, max);
  shape.formula = changetype<Formula>(formula);
  shape.container = bounds;
  shape.isOpen = isOpen;
  shape.accuracy = accuracy;
  shape.maxGradient = maxGradient * greater(gradientMargin, 1.0);
  releaseScratch(mark);
}
