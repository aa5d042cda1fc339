import { total } from '../math/lanes';
import { greater } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { FieldKind } from '../shared/pattern-kinds';
import { cubicWeights } from './curves';
import { wrapped } from './indices';
import { newSource, Source } from './source';

/** See `Voxels` in the scene model. Interpolation takes each value to lie at its voxel's low corner, and wraps. */
@unmanaged
export class Voxels extends Source {
  values: usize = 0;
  width: i32 = 0;
  height: i32 = 0;
  depth: i32 = 0;
  interpolation: i32 = 0;

  valueAt(point: Vec3): f64 {
    if (!(point.x >= 0 && point.x < 1 && point.y >= 0 && point.y < 1 && point.z >= 0 && point.z < 1))
      return 0;
    const x = point.x * this.width;
    const y = point.y * this.height;
    const z = point.z * this.depth;
    const i = <i32>x;
    const j = <i32>y;
    const k = <i32>z;
    if (this.interpolation === 0) return valueIn(this.row(j, k), i);
    const u = <f32>(x - i);
    const v = <f32>(y - j);
    const w = <f32>(z - k);
    return this.interpolation === 1 ? this.linearAt(i, j, k, u, v, w) : this.cubicAt(i, j, k, u, v, w);
  }

  private linearAt(i: i32, j: i32, k: i32, u: f32, v: f32, w: f32): f32 {
    const right = wrapped(i + 1, this.width);
    const above = wrapped(j + 1, this.height);
    const behind = wrapped(k + 1, this.depth);
    const a = this.row(j, k);
    const b = this.row(above, k);
    const c = this.row(j, behind);
    const d = this.row(above, behind);
    const low = f32x4(valueIn(a, i), valueIn(b, i), valueIn(c, i), valueIn(d, i));
    const high = f32x4(valueIn(a, right), valueIn(b, right), valueIn(c, right), valueIn(d, right));
    const rows = f32x4.add(low, f32x4.mul(f32x4.sub(high, low), f32x4.splat(u)));
    return total(f32x4.mul(rows, f32x4.mul(f32x4(1 - v, v, 1 - v, v), f32x4(1 - w, 1 - w, w, w))));
  }

  private cubicAt(i: i32, j: i32, k: i32, u: f32, v: f32, w: f32): f32 {
    const left = wrapped(i - 1, this.width);
    const right = wrapped(i + 1, this.width);
    const farRight = wrapped(i + 2, this.width);
    let sum = f32x4.splat(0);
    let layerWeights = cubicWeights(w);
    let rowWeights = cubicWeights(v);
    for (let layer = k - 1; layer <= k + 2; layer++) {
      for (let line = j - 1; line <= j + 2; line++) {
        const row = this.row(wrapped(line, this.height), wrapped(layer, this.depth));
        const values = f32x4(
          valueIn(row, left),
          valueIn(row, i),
          valueIn(row, right),
          valueIn(row, farRight),
        );
        const weight = f32x4.extract_lane(layerWeights, 0) * f32x4.extract_lane(rowWeights, 0);
        sum = f32x4.add(sum, f32x4.mul(values, f32x4.splat(weight)));
        rowWeights = v128.shuffle<f32>(rowWeights, rowWeights, 1, 2, 3, 0);
      }
      layerWeights = v128.shuffle<f32>(layerWeights, layerWeights, 1, 2, 3, 0);
    }
    return greater<f32>(total(f32x4.mul(sum, cubicWeights(u))), 0);
  }

  @inline private row(j: i32, k: i32): usize {
    return this.values + <usize>((k * this.height + j) * this.width) * sizeof<f32>();
  }
}

function valueIn(row: usize, i: i32): f32 {
  return load<f32>(row + <usize>i * sizeof<f32>());
}

export function createVoxels(values: usize, width: i32, height: i32, depth: i32, interpolation: i32): usize {
  const voxels = newSource<Voxels>(FieldKind.Voxels);
  voxels.values = values;
  voxels.width = width;
  voxels.height = height;
  voxels.depth = depth;
  voxels.interpolation = interpolation;
  return changetype<usize>(voxels);
}
