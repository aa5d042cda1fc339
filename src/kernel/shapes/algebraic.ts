import { borrowNumbers, numberAt, setNumberAt } from '../math/polynomial';
import { greater } from '../math/scalar';
import { findUnitRoots } from '../math/unit-roots';
import { Vec3, vec3 } from '../math/vec3';
import { allocate } from '../memory/arena';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { Quartic } from './implicit';
import { addIntricate, Intricate, unitGradient } from './intricate';
import { borrowSeries, Series } from './series';

/** How far the quicker solver for quartics keeps its digits. */
const QUARTIC_REACH = 128;

/** `factor · x^powerX · y^powerY · z^powerZ`. */
@unmanaged
class Term {
  factor: f64 = 0;
  powerX: i32 = 0;
  powerY: i32 = 0;
  powerZ: i32 = 0;
}

const TERM_BYTES: usize = 24;

/** See `Algebraic` in the scene model. The terms run down by their powers of x, then of y, then of z. */
@unmanaged
export class Algebraic extends Intricate {
  terms: usize = 0;
  termCount: i32 = 0;
  order: i32 = 0;

  @inline term(index: i32): Term {
    return changetype<Term>(this.terms + <usize>index * TERM_BYTES);
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    // Solving from the ray's closest approach to the origin keeps the coefficients small.
    const tClosest = -ray.origin.dot(ray.direction);
    const series = this.along(ray.at(tClosest), ray.direction);
    while (series.degree > 0 && numberAt(series.coefficients, series.degree) === 0) series.degree--;
    const isHit = series.degree > 0 && this.intersectSeries(ray, series, tClosest);
    releaseScratch(mark);
    return isHit;
  }

  private intersectSeries(ray: Ray, series: Series, tZero: f64): bool {
    const reach = series.reach;
    if (series.degree <= 4 && reach <= QUARTIC_REACH) {
      const quartic = borrow<Quartic>().setConstant(0);
      for (let power = 0; power <= series.degree; power++)
        setNumberAt(changetype<usize>(quartic), power, numberAt(series.coefficients, power));
      return quartic.intersect(this, ray, tZero, -reach, reach);
    }
    if (ray.tMin < tZero && this.intersectSide(ray, series, tZero, -reach)) return true;
    return ray.tMax >= tZero && this.intersectSide(ray, series, tZero, reach);
  }

  /** From `tZero` to `reach` past it. Taken outwards from there, a side loses no digits however long it is. */
  private intersectSide(ray: Ray, series: Series, tZero: f64, reach: f64): bool {
    const scaled = borrowNumbers(series.degree + 1);
    let factor: f64 = 1;
    for (let power = 0; power <= series.degree; power++, factor *= reach)
      setNumberAt(scaled, power, factor * numberAt(series.coefficients, power));
    const roots = borrowNumbers(series.degree);
    const count = findUnitRoots(scaled, series.degree, roots);
    let isInside = numberAt(scaled, 0) < 0 !== (reach < 0 && (count & 1) === 1);
    for (let index = 0; index < count; index++, isInside = !isInside) {
      const root = numberAt(roots, reach < 0 ? count - 1 - index : index);
      if (ray.tryEndAt(this, tZero + reach * root, isInside)) return true;
    }
    return false;
  }

  /** The value on a line, by Horner's rule in z within y within x. */
  private along(point: Vec3, direction: Vec3): Series {
    const inX = borrowSeries(this.order);
    const inY = borrowSeries(this.order);
    const inZ = borrowSeries(this.order);
    for (let index = 0; index < this.termCount; index++) {
      const term = this.term(index);
      const isLast = index === this.termCount - 1;
      const next = this.term(isLast ? index : index + 1);
      const endsY = isLast || next.powerX !== term.powerX;
      const endsZ = endsY || next.powerY !== term.powerY;
      inZ.addAt(0, term.factor);
      inZ.multiply(point.z, direction.z, term.powerZ - (endsZ ? 0 : next.powerZ));
      if (!endsZ) continue;
      inZ.pourInto(inY);
      inY.multiply(point.y, direction.y, term.powerY - (endsY ? 0 : next.powerY));
      if (!endsY) continue;
      inY.pourInto(inX);
      inX.multiply(point.x, direction.x, term.powerX - (isLast ? 0 : next.powerX));
    }
    return inX;
  }

  normalAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    const gradient = vec3(0, 0, 0);
    for (let index = 0; index < this.termCount; index++) {
      const term = this.term(index);
      const x = raised(point.x, term.powerX);
      const y = raised(point.y, term.powerY);
      const z = raised(point.z, term.powerZ);
      gradient.x += term.factor * term.powerX * raised(point.x, term.powerX - 1) * y * z;
      gradient.y += term.factor * term.powerY * raised(point.y, term.powerY - 1) * x * z;
      gradient.z += term.factor * term.powerZ * raised(point.z, term.powerZ - 1) * x * y;
    }
    return unitGradient(gradient);
  }

  contains(point: Vec3): bool {
    let sum: f64 = 0;
    for (let index = 0; index < this.termCount; index++) {
      const term = this.term(index);
      sum +=
        term.factor *
        raised(point.x, term.powerX) *
        raised(point.y, term.powerY) *
        raised(point.z, term.powerZ);
    }
    return sum <= 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

function raised(base: f64, power: i32): f64 {
  let product: f64 = 1;
  for (let times = power; times > 0; times--) product *= base;
  return product;
}

/** `terms` holds a factor and three powers for each. */
export function addAlgebraic(material: usize, faces: Faces, terms: usize, termCount: i32): void {
  const shape = addIntricate<Algebraic>(material, faces, f32x4.splat(-1e20), f32x4.splat(1e20));
  shape.terms = allocate(<usize>termCount * TERM_BYTES);
  shape.termCount = termCount;
  shape.isSealed = true;
  for (let index = 0; index < termCount; index++) {
    const term = shape.term(index);
    term.factor = numberAt(terms, 4 * index);
    term.powerX = <i32>numberAt(terms, 4 * index + 1);
    term.powerY = <i32>numberAt(terms, 4 * index + 2);
    term.powerZ = <i32>numberAt(terms, 4 * index + 3);
    shape.order = greater(shape.order, term.powerX + term.powerY + term.powerZ);
  }
}
