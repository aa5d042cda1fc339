import { greater } from '../../math/scalar';
import { Vec3, vec3At } from '../../math/vec3';
import { borrowBytes, markScratch, releaseScratch } from '../../memory/scratch';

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
    const mark = markScratch();
    const step = isSecond ? -stride : stride;
    for (let line = 0; line < 4; line++) {
      const end = line * (NEXT_ROW + NEXT_COLUMN - stride) + (isSecond ? 3 * stride : 0);
      const a = this.point(end);
      const b = this.point(end + step);
      const c = this.point(end + 2 * step);
      const d = this.point(end + 3 * step);
      half.point(end).copy(a);
      half.point(end + step).copy(a.plus(b).times(0.5));
      half.point(end + 2 * step).copy(a.plus(c).plusScaled(b, 2).times(0.25));
      half.point(end + 3 * step).copy(a.plus(d).plusScaled(b.plus(c), 3).times(0.125));
      releaseScratch(mark);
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
