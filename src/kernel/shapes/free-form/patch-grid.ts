import { greater, lesser } from '../../math/scalar';
import { Vec3, vec3At } from '../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { Branch } from './parts';
import { NEXT_COLUMN, NEXT_ROW, Net } from './patch-net';

/** The corners of a patch's facets. A facet is known by its first corner, and by how often the patch was halved for it. */
@unmanaged
export class Grid {
  corners: usize = 0;
  rowHalvings: i32 = 0;
  columnHalvings: i32 = 0;

  @inline corner(row: i32, column: i32): Vec3 {
    return vec3At(this.corners, (row << this.columnHalvings) + row + column);
  }

  @inline rowsAt(level: i32): i32 {
    return 1 << greater(0, this.rowHalvings - level);
  }

  @inline columnsAt(level: i32): i32 {
    return 1 << greater(0, this.columnHalvings - level);
  }

  cover(branch: Branch, net: Net, flatness: f64, level: i32, row: i32, column: i32): void {
    const mark = markScratch();
    const rowParts = lesser(2, this.rowsAt(level));
    const columnParts = lesser(2, this.columnsAt(level));
    if (rowParts * columnParts === 1 || (flatness > 0 && net.isFlat(flatness))) {
      this.coverFacet(branch, net, level, row, column);
    } else {
      const child = borrow<Branch>();
      branch.startNode();
      for (let i = 0; i < rowParts; i++) {
        const strip = rowParts === 1 ? net : net.half(NEXT_ROW, i === 1);
        for (let j = 0; j < columnParts; j++) {
          const part = columnParts === 1 ? strip : strip.half(NEXT_COLUMN, j === 1);
          this.cover(
            child,
            part,
            flatness,
            level + 1,
            row + i * this.rowsAt(level + 1),
            column + j * this.columnsAt(level + 1),
          );
          branch.adopt(i * columnParts + j, child);
        }
      }
    }
    releaseScratch(mark);
  }

  private coverFacet(branch: Branch, net: Net, level: i32, row: i32, column: i32): void {
    let min = f32x4.splat(Infinity);
    let max = f32x4.splat(-Infinity);
    for (let i = 0; i < 2; i++) {
      for (let j = 0; j < 2; j++) {
        const corner = this.corner(row + i * this.rowsAt(level), column + j * this.columnsAt(level));
        const floats = corner.copy(net.point(12 * i + 3 * j)).toFloats();
        min = f32x4.pmin(min, floats);
        max = f32x4.pmax(max, floats);
      }
    }
    branch.setPart((level << 16) | (row << 8) | column, min, max);
  }
}
