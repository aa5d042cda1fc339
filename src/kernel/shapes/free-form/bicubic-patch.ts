import { scaled } from '../../math/color';
import { greater, lesser } from '../../math/scalar';
import { Vec3, vec3, vec3At, vec3FromFloats } from '../../math/vec3';
import { allocate, create, keep } from '../../memory/arena';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addIntricate, Intricate } from '../intricate';
import { Branch, searchParts } from './parts';
import { Grid } from './patch-grid';
import { NET_BYTES, NEXT_COLUMN, NEXT_ROW, Net } from './patch-net';

/** Keeps a place off the rim, where an edge that has shrunk to a point has no normal. */
const INSET = 1e-5;

/** A hit's `u` is its place from the first row to the last, plus twice its facet's level. `v` is that across the columns. */
@unmanaged
export class BicubicPatch extends Intricate {
  grid!: Grid;
  root: usize = 0;
  /** Twelve differences between neighbouring rows, then twelve between columns, in single precision. */
  differences: usize = 0;
  uvCorners: usize = 0;

  intersect(ray: Ray): bool {
    if (ray.shearZ === 0) ray.prepareShear();
    return searchParts(this, this.root, ray);
  }

  /** A facet is two triangles, which meet on the diagonal from its first corner. The test is that of `Triangle`. */
  intersectPart(facet: u32, ray: Ray): bool {
    const mark = markScratch();
    const grid = this.grid;
    const level = <i32>(facet >> 16);
    const row = <i32>((facet >> 8) & 255);
    const column = <i32>(facet & 255);
    const rows = grid.rowsAt(level);
    const columns = grid.columnsAt(level);
    const a = seenAlong(ray, grid.corner(row, column));
    const c = seenAlong(ray, grid.corner(row + rows, column + columns));
    let isHit: bool = false;
    for (let half = 0; half < 2; half++) {
      const b = seenAlong(
        ray,
        half === 0 ? grid.corner(row + rows, column) : grid.corner(row, column + columns),
      );
      const weightA = b.x * c.y - b.y * c.x;
      const weightB = c.x * a.y - c.y * a.x;
      const weightC = a.x * b.y - a.y * b.x;
      const area = weightA + weightB + weightC;
      if (abs(weightA) + abs(weightB) + abs(weightC) !== abs(area)) continue;
      const t = ((weightA * a.z + weightB * b.z + weightC * c.z) * ray.shearZ) / area;
      if (!ray.tryEndAt(this, t, (half === 0 ? area : -area) * ray.shearZ > 0)) continue;
      const more = inset((weightB + weightC) / area);
      const less = inset(weightC / area);
      ray.u = (row + rows * (half === 0 ? more : less)) / grid.rowsAt(0) + 2 * level;
      ray.v = (column + columns * (half === 0 ? less : more)) / grid.columnsAt(0);
      isHit = true;
    }
    releaseScratch(mark);
    return isHit;
  }

  /** A blend of the true normals at the triangle's corners. */
  normalAt(_point: Vec3, u: f64, v: f64): Vec3 {
    const level = <i32>u >> 1;
    const height = <f64>this.grid.rowsAt(level) / this.grid.rowsAt(0);
    const width = <f64>this.grid.columnsAt(level) / this.grid.columnsAt(0);
    const top = floor((u - 2 * level) / height) * height;
    const left = floor(v / width) * width;
    const down = (u - 2 * level - top) / height;
    const across = (v - left) / width;
    const middle =
      down > across ? this.trueNormalAt(top + height, left) : this.trueNormalAt(top, left + width);
    return middle
      .times(abs(down - across))
      .plusScaled(this.trueNormalAt(top, left), 1 - greater(down, across))
      .plusScaled(this.trueNormalAt(top + height, left + width), lesser(down, across))
      .unit();
  }

  private trueNormalAt(down: f64, across: f64): Vec3 {
    const downward = tangentAt(this.differences, inset(down), inset(across));
    const normal = downward.cross(
      tangentAt(this.differences + 12 * sizeof<v128>(), inset(across), inset(down)),
    );
    return normal.dot(normal) > 0 ? normal.unit() : vec3(1, 0, 0);
  }

  contains(_point: Vec3): bool {
    return false;
  }

  uvAt(_point: Vec3, u: f64, across: f64): Vec3 {
    const down = u - floor(u);
    const top = vec3At(this.uvCorners, 0)
      .times(1 - across)
      .plusScaled(vec3At(this.uvCorners, 1), across);
    const bottom = vec3At(this.uvCorners, 3)
      .times(1 - across)
      .plusScaled(vec3At(this.uvCorners, 2), across);
    return top.times(1 - down).plusScaled(bottom, down);
  }
}

function inset(share: f64): f64 {
  return lesser<f64>(greater<f64>(share, INSET), 1 - INSET);
}

function seenAlong(ray: Ray, point: Vec3): Vec3 {
  const z = point.along(ray.axisZ) - ray.origin.along(ray.axisZ);
  return vec3(
    point.along(ray.axisX) - ray.origin.along(ray.axisX) - ray.shearX * z,
    point.along(ray.axisY) - ray.origin.along(ray.axisY) - ray.shearY * z,
    z,
  );
}

/** `differences` holds four lines of three. */
function tangentAt(differences: usize, along: f64, aside: f64): Vec3 {
  const rest = 1 - aside;
  const first = f32x4.add(
    scaled(lineAt(differences, 0, along), rest * rest * rest),
    scaled(lineAt(differences, 1, along), 3 * rest * rest * aside),
  );
  const second = f32x4.add(
    scaled(lineAt(differences, 2, along), 3 * rest * aside * aside),
    scaled(lineAt(differences, 3, along), aside * aside * aside),
  );
  return vec3FromFloats(f32x4.add(first, second));
}

function lineAt(differences: usize, line: usize, along: f64): v128 {
  const start = differences + line * 3 * sizeof<v128>();
  const ends = f32x4.add(
    scaled(v128.load(start), (1 - along) * (1 - along)),
    scaled(v128.load(start, 32), along * along),
  );
  return f32x4.add(ends, scaled(v128.load(start, 16), 2 * along * (1 - along)));
}

function keepDifferences(net: Net): usize {
  const differences = allocate(24 * sizeof<v128>());
  for (let i = 0; i < 24; i++) {
    const stride = i < 12 ? NEXT_ROW : NEXT_COLUMN;
    const start = ((i / 3) & 3) * (NEXT_ROW + NEXT_COLUMN - stride) + (i % 3) * stride;
    v128.store(
      differences + <usize>i * sizeof<v128>(),
      net
        .point(start + stride)
        .minus(net.point(start))
        .toFloats(),
    );
  }
  return differences;
}

/** `points` holds the net, and then the four corners' texture coordinates as vectors. */
export function addBicubicPatch(
  material: usize,
  faces: Faces,
  points: usize,
  rowHalvings: i32,
  columnHalvings: i32,
  flatness: f64,
): void {
  const mark = markScratch();
  const grid = create<Grid>();
  grid.rowHalvings = rowHalvings;
  grid.columnHalvings = columnHalvings;
  grid.corners = allocate(<usize>((grid.rowsAt(0) + 1) * (grid.columnsAt(0) + 1)) * offsetof<Vec3>());
  const whole = borrow<Branch>();
  grid.cover(whole, changetype<Net>(points), flatness, 0, 0, 0);
  const patch = addIntricate<BicubicPatch>(material, faces, whole.min, whole.max);
  patch.grid = grid;
  patch.root = whole.child;
  patch.differences = keepDifferences(changetype<Net>(points));
  patch.uvCorners = keep(points + NET_BYTES, 4 * offsetof<Vec3>());
  releaseScratch(mark);
}
