import { numberAt } from '../../../math/polynomial';
import { Vec3 } from '../../../math/vec3';
import { Ray } from '../../../ray';
import { Intricate } from '../../intricate';
import { borrowRun, Run } from '../common';

/** What the Julia sets of both algebras have. See `Julia` in the scene model. */
@unmanaged
export class Julia extends Intricate {
  constantX: f64 = 0;
  constantY: f64 = 0;
  constantZ: f64 = 0;
  constantW: f64 = 0;
  sliceX: f64 = 0;
  sliceY: f64 = 0;
  sliceZ: f64 = 0;
  sliceOffset: f64 = 0;
  step: f64 = 0;
  reach: f64 = 0;
  escapeSquared: f64 = 0;
  iterations: i32 = 0;

  @inline fourthAt(point: Vec3): f64 {
    return this.sliceX * point.x + this.sliceY * point.y + this.sliceZ * point.z + this.sliceOffset;
  }

  /** `gap` takes a ray that starts on the surface clear of the doubt about where that is. */
  @inline runOf(ray: Ray, gap: f64): Run {
    return borrowRun(ray.tMin + gap, ray.tMax).keepInBall(ray, this.reach + gap);
  }

  /** `numbers` holds the fields up to `escapeSquared`, and then the count of iterations. */
  setUp(numbers: usize): void {
    const bytes = offsetof<Julia>('iterations') - offsetof<Julia>('constantX');
    memory.copy(changetype<usize>(this) + offsetof<Julia>('constantX'), numbers, bytes);
    this.iterations = <i32>numberAt(numbers + bytes, 0);
  }
}

/** The way in which a function grows fastest; any way, if it has overflowed. */
export function unitGradient(gradient: Vec3): Vec3 {
  const length = gradient.length();
  return length > 0 && length < Infinity ? gradient.times(1 / length) : gradient.set(0, 1, 0);
}
