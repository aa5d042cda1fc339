import { numberAt, setNumberAt } from '../../math/polynomial';
import { greater } from '../../math/scalar';
import { Vec3, vec3At } from '../../math/vec3';
import { borrowBytes } from '../../memory/scratch';

export const NET_BYTES: usize = 16 * offsetof<Vec3>();
/** How far apart the numbers of neighbouring points are, from row to row and from column to column. */
export const NEXT_ROW = 4;
export const NEXT_COLUMN = 1;

/** The sixteen control points of a Bézier patch. */
@unmanaged
export class Net {
  @inline point(index: i32): Vec3 {
    return vec3At(changetype<usize>(this), index);
  }

  /** The first or the second half, from row to row or from column to column. Both get the same points on the cut. */
  half(stride: i32, isSecond: bool): Net {
    const half = changetype<Net>(borrowBytes(NET_BYTES));
    const step = isSecond ? -stride : stride;
    for (let line = 0; line < 4; line++) {
      const end = line * (NEXT_ROW + NEXT_COLUMN - stride) + (isSecond ? 3 * stride : 0);
      const from = changetype<usize>(this.point(end));
      const to = changetype<usize>(half.point(end));
      for (let axis = 0; axis < 3; axis++) {
        const a = numberAt(from, axis);
        const b = numberAt(from, axis + 3 * step);
        const c = numberAt(from, axis + 6 * step);
        const d = numberAt(from, axis + 9 * step);
        setNumberAt(to, axis, a);
        setNumberAt(to, axis + 3 * step, 0.5 * (a + b));
        setNumberAt(to, axis + 6 * step, 0.25 * (a + c + 2 * b));
        setNumberAt(to, axis + 9 * step, 0.125 * (a + d + 3 * (b + c)));
      }
    }
    return half;
  }

  /** Whether all points are that near to the plane of three corners. */
  isFlat(tolerance: f64): bool {
    const origin = this.point(0);
    const across = this.point(3).minus(origin);
    const down = this.point(12).minus(origin);
    const diagonal = this.point(15).minus(origin);
    const normal = (across.length() < 1e-10 ? diagonal : across).cross(
      down.length() < 1e-10 ? diagonal : down,
    );
    let farthest: f64 = 0;
    for (let i = 1; i < 16; i++) farthest = greater(farthest, abs(this.point(i).minus(origin).dot(normal)));
    return farthest < tolerance * normal.length();
  }
}
