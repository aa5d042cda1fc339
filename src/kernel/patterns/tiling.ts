// See `Tiling` in the scene model. A point is moved into the first cell of the periods, and tried against each tile
// that reaches into that.

import { fraction, greater, lesser } from '../math/scalar';
import { Vec3, vec3At } from '../math/vec3';
import { allocate, create } from '../memory/arena';
import { FieldKind } from '../shared/pattern-kinds';
import { newSource, Source } from './source';

/** Keeps a value off the ends of its kind's range, and closes the cracks that rounding leaves between tiles. */
export const MARGIN: f32 = 1e-5;

/** How far a point is inside each, in bevels, from its share of each period. */
@unmanaged
class FourSides {
  first: v128 = f32x4.splat(0);
  second: v128 = f32x4.splat(0);
  constant: v128 = f32x4.splat(0);
}

@unmanaged
class Tile {
  next: Tile | null = null;
  kind: f64 = 0;
  sides: usize = 0;
  end: usize = 0;
}

@unmanaged
export class Tiling extends Source {
  tiles: Tile | null = null;
  /** From x and z to shares of the periods. */
  firstOfX: f64 = 0;
  firstOfZ: f64 = 0;
  secondOfX: f64 = 0;
  secondOfZ: f64 = 0;
  rangeOfKind: f64 = 0;

  valueAt(point: Vec3): f64 {
    const first = f32x4.splat(<f32>fraction(point.x * this.firstOfX + point.z * this.firstOfZ));
    const second = f32x4.splat(<f32>fraction(point.x * this.secondOfX + point.z * this.secondOfZ));
    let tile = this.tiles;
    while (tile !== null) {
      let depths = f32x4.splat(1 - MARGIN);
      for (let at = tile.sides; at < tile.end; at += offsetof<FourSides>()) {
        const sides = changetype<FourSides>(at);
        const slant = f32x4.add(f32x4.mul(sides.first, first), f32x4.mul(sides.second, second));
        depths = f32x4.pmin(depths, f32x4.add(slant, sides.constant));
      }
      if (i32x4.all_true(f32x4.ge(depths, f32x4.splat(-MARGIN)))) {
        const pairs = f32x4.pmin(depths, v128.shuffle<f32>(depths, depths, 2, 3, 0, 1));
        const depth = lesser(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
        return (tile.kind + 1 - greater(depth, MARGIN)) * this.rangeOfKind;
      }
      tile = tile.next;
    }
    return 0;
  }
}

export function createTiling(
  firstOfX: f64,
  firstOfZ: f64,
  secondOfX: f64,
  secondOfZ: f64,
  kindCount: f64,
): usize {
  const tiling = newSource<Tiling>(FieldKind.Tiling);
  tiling.firstOfX = firstOfX;
  tiling.firstOfZ = firstOfZ;
  tiling.secondOfX = secondOfX;
  tiling.secondOfZ = secondOfZ;
  tiling.rangeOfKind = 1 / kindCount;
  return changetype<usize>(tiling);
}

/** `sides` has three numbers for each. Spare lanes repeat the last. */
export function addTile(address: usize, kind: f64, sides: usize, count: i32): void {
  const tiling = changetype<Tiling>(address);
  const laneCount = (count + 3) & ~3;
  const bytes = <usize>(laneCount >> 2) * offsetof<FourSides>();
  const tile = create<Tile>();
  tile.kind = kind;
  tile.sides = allocate(bytes);
  tile.end = tile.sides + bytes;
  for (let i = 0; i < laneCount; i++) {
    const side = vec3At(sides, lesser(i, count - 1));
    const lane = tile.sides + <usize>(i >> 2) * offsetof<FourSides>() + <usize>(i & 3) * sizeof<f32>();
    store<f32>(lane, <f32>side.x, offsetof<FourSides>('first'));
    store<f32>(lane, <f32>side.y, offsetof<FourSides>('second'));
    store<f32>(lane, <f32>side.z, offsetof<FourSides>('constant'));
  }
  tile.next = tiling.tiles;
  tiling.tiles = tile;
}
