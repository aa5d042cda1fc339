import { total } from '../math/lanes';
import { Vec3 } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { keepAsFloats } from './kept';

const PERLIN_PERIOD = 2048;
/** POV-Ray's own, which keeps coordinates positive and whole numbers off the corners. */
const PERLIN_OFFSET = 10000000.023157213;

/** Perlin's later noise, which has a unit gradient and no value at each corner. */
@unmanaged
export class GradientNoise {
  shuffle: usize = 0;
  gradients: usize = 0;

  /** Signed. */
  noiseAt(point: Vec3, frequency: f64): f32 {
    const x = point.x * frequency + PERLIN_OFFSET;
    const y = point.y * frequency + PERLIN_OFFSET;
    const z = point.z * frequency + PERLIN_OFFSET;
    const i = <i32>(<i64>floor(x));
    const j = <i32>(<i64>floor(y));
    const k = <i32>(<i64>floor(z));
    const within = f32x4(<f32>(x - floor(x)), <f32>(y - floor(y)), <f32>(z - floor(z)), 0);
    const eased = f32x4.mul(f32x4.mul(within, within), f32x4.sub(f32x4.splat(3), f32x4.add(within, within)));
    const left = this.face(this.shuffled(i) + j, k, within, eased);
    const right = this.face(this.shuffled(i + 1) + j, k, f32x4.sub(within, f32x4(1, 0, 0, 0)), eased);
    return total(
      f32x4.add(left, f32x4.mul(f32x4.sub(right, left), v128.shuffle<f32>(eased, eased, 0, 0, 0, 0))),
    );
  }

  @inline private face(hash: i32, k: i32, offset: v128, eased: v128): v128 {
    const low = this.edge(this.shuffled(hash) + k, offset, eased);
    const high = this.edge(this.shuffled(hash + 1) + k, f32x4.sub(offset, f32x4(0, 1, 0, 0)), eased);
    return f32x4.add(low, f32x4.mul(f32x4.sub(high, low), v128.shuffle<f32>(eased, eased, 1, 1, 1, 1)));
  }

  @inline private edge(hash: i32, offset: v128, eased: v128): v128 {
    const near = f32x4.mul(this.gradient(hash), offset);
    const far = f32x4.mul(this.gradient(hash + 1), f32x4.sub(offset, f32x4(0, 0, 1, 0)));
    return f32x4.add(near, f32x4.mul(f32x4.sub(far, near), v128.shuffle<f32>(eased, eased, 2, 2, 2, 2)));
  }

  @inline private shuffled(index: i32): i32 {
    return load<i32>(this.shuffle + <usize>(index & (PERLIN_PERIOD - 1)) * sizeof<i32>());
  }

  @inline private gradient(index: i32): v128 {
    return v128.load(this.gradients + <usize>(index & (PERLIN_PERIOD - 1)) * sizeof<v128>());
  }
}

export function createGradientNoise(gradients: usize, shuffle: usize): usize {
  const noise = create<GradientNoise>();
  noise.gradients = keepAsFloats(gradients, PERLIN_PERIOD);
  noise.shuffle = keep(shuffle, <usize>PERLIN_PERIOD * sizeof<i32>());
  return changetype<usize>(noise);
}
