import { numberAt } from '../../../math/polynomial';
import { Vec3 } from '../../../math/vec3';
import { Intricate } from '../../intricate';
import { plus, times } from './lanes';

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

  @inline fourthsAt(x: v128, y: v128, z: v128): v128 {
    const first = f32x4.add(times(x, <f32>this.sliceX), times(y, <f32>this.sliceY));
    return f32x4.add(first, plus(times(z, <f32>this.sliceZ), <f32>this.sliceOffset));
  }

  /** `numbers` holds the fields up to `escapeSquared`, and then the count of iterations. */
  setUp(numbers: usize): void {
    const bytes = offsetof<Julia>('iterations') - offsetof<Julia>('constantX');
    memory.copy(changetype<usize>(this) + offsetof<Julia>('constantX'), numbers, bytes);
    this.iterations = <i32>numberAt(numbers + bytes, 0);
  }
}
