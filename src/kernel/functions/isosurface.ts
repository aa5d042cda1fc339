import { fraction, greater, lesser } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { localUnitsPerWorldUnit } from '../shapes/instance';
import { addIntricate, Intricate } from '../shapes/intricate';
import { Faces } from '../shared/kinds';
import { Container, Stretch } from './container';
import { CrossingSearch } from './crossing';
import { Formula } from './formula';
import { endWork, stepsSpent } from './work';

/** A ray that starts on the surface ignores so many times the accuracy. */
const CLEARANCE: f64 = 5;
/** Detail may be missed where it is finer than both this many times the accuracy and this share of the solid. */
const STRAIGHT_ACCURACIES: f64 = 32;
const STRAIGHT_SHARE: f64 = 1.0 / 128;
/** Noise has single precision, so slopes over less than this are grainy. */
const LEAST_NORMAL_STEP: f64 = 1e-4;
const GRADIENT_SAMPLES = 4000;
/** A formula so slow that the samples would take more steps gets fewer. */
const GRADIENT_STEPS: f64 = 500_000_000;

/** What `ray.u` says of a hit. */
const ON_SURFACE: f64 = 0;
const ON_CONTAINER: f64 = 1;

/** See `FunctionShape` in the scene model. */
@unmanaged
export class Isosurface extends Intricate {
  formula!: Formula;
  container!: Container;
  /** A box within the container's, outside which none of the solid lies. */
  hull!: Container;
  accuracy: f64 = 0;
  maxGradient: f64 = 0;
  normalStep: f64 = 0;
  longestStraight: f64 = 0;
  isOpen: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const stretch = borrow<Stretch>();
    stretch.entry = -Infinity;
    stretch.exit = Infinity;
    let isHit: bool =
      this.hull.narrow(ray, stretch) &&
      (!this.container.isRound || this.container.narrow(ray, stretch)) &&
      stretch.exit > ray.tMin &&
      stretch.entry <= ray.tMax;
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

  /** How much the formula grows over a small step along each axis. */
  riseAt(point: Vec3): Vec3 {
    const formula = this.formula;
    const step = this.normalStep;
    formula.begin();
    const here = formula.at(point.x, point.y, point.z);
    const x = formula.at(point.x + step, point.y, point.z);
    const y = formula.at(point.x, point.y + step, point.z);
    const z = formula.at(point.x, point.y, point.z + step);
    endWork();
    return vec3(x - here, y - here, z - here);
  }

  /** The steepest slope at points spread evenly through the hull. */
  steepestSlope(): f64 {
    const mark = markScratch();
    const reach = this.hull.reach;
    let steepest: f64 = 0;
    let steps: f64 = 0;
    for (let sample = 0; sample < GRADIENT_SAMPLES && steps < GRADIENT_STEPS; sample++) {
      const x = reach.x * spread(sample, 0.8191725134);
      const y = reach.y * spread(sample, 0.6710436067);
      const z = reach.z * spread(sample, 0.5497004779);
      const point = vec3(x, y, z).plus(this.hull.center);
      const rise = this.container.contains(point) ? this.riseAt(point).length() : 0;
      if (rise > steepest && rise < Infinity) steepest = rise;
      steps += stepsSpent();
      releaseScratch(mark);
    }
    return steepest / this.normalStep;
  }

  private search(ray: Ray, entry: f64, exit: f64): bool {
    const search = this.startSearch(ray);
    const clearance = CLEARANCE * search.accuracy;
    let start = greater(entry, ray.tMin);
    let value = search.valueAt(start);
    if (entry > ray.tMin) {
      if (value < 0 && !this.isOpen && this.tryHit(ray, entry, false, ON_CONTAINER)) return true;
    } else if (abs(value) < clearance * this.maxGradient) {
      start = lesser(start + clearance, exit);
      value = search.valueAt(start);
    }
    if (value < 0) search.sign = -1;
    while (start < exit) {
      const t = search.find(start, abs(value), exit);
      if (t === Infinity) break;
      if (this.tryHit(ray, t, search.sign < 0, ON_SURFACE)) return true;
      search.sign = -search.sign;
      start = t + clearance;
      value = search.valueAt(start);
    }
    const isCapped = search.sign < 0 && !this.isOpen && exit <= ray.tMax && search.valueAt(exit) > 0;
    return isCapped && this.tryHit(ray, exit, true, ON_CONTAINER);
  }

  @inline private startSearch(ray: Ray): CrossingSearch {
    const search = borrow<CrossingSearch>();
    search.formula = this.formula;
    search.ray = ray;
    search.sign = 1;
    search.maxGradient = this.maxGradient;
    search.accuracy = this.accuracy * localUnitsPerWorldUnit();
    search.straightLength = lesser(STRAIGHT_ACCURACIES * search.accuracy, this.longestStraight);
    search.takesAny = ray.stopsAtAnyHit && this.isOpaque;
    return search;
  }

  private tryHit(ray: Ray, t: f64, isExit: bool, place: f64): bool {
    const isHit = ray.tryEndAt(this, t, isExit);
    if (isHit) ray.u = place;
    return isHit;
  }
}

/** From −1 to 1, by Roberts's additive sequence. */
function spread(index: i32, step: f64): f64 {
  return 2 * fraction(0.5 + step * <f64>index) - 1;
}

/** `gradientMargin` is 0 if `maxGradient` is to be taken as it is. */
export function addIsosurface(
  material: usize,
  faces: Faces,
  formula: usize,
  container: usize,
  hull: usize,
  isOpen: bool,
  accuracy: f64,
  maxGradient: f64,
  gradientMargin: f64,
): void {
  const mark = markScratch();
  const center = changetype<Container>(hull).center;
  const reach = changetype<Container>(hull).reach;
  const shape = addIntricate<Isosurface>(
    material,
    faces,
    center.minus(reach).toFloats(),
    center.plus(reach).toFloats(),
  );
  shape.formula = changetype<Formula>(formula);
  shape.container = changetype<Container>(container);
  shape.hull = changetype<Container>(hull);
  shape.isOpen = isOpen;
  shape.accuracy = accuracy;
  shape.normalStep = greater(accuracy, LEAST_NORMAL_STEP * lesser(1.0, reach.length()));
  shape.longestStraight = 2 * reach.length() * STRAIGHT_SHARE;
  shape.maxGradient = greater(maxGradient, gradientMargin > 0 ? gradientMargin * shape.steepestSlope() : 0);
  releaseScratch(mark);
}
