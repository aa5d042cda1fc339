import { total } from '../math/lanes';
import { Vec3 } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { markScratch } from '../memory/scratch';
import { Lattice } from '../textures/lattice-noise';
import { keepAsFloats } from './kept';

const PERLIN_PERIOD = 2048;
const PERLIN_OFFSET = 10000000.023157213;

/** Perlin's later noise, which has a unit gradient and no value at each corner. */
@unmanaged
class GradientNoise {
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

/** How octaves of noise from 0 to 1 are summed. */
export enum Fold {
  /** Each is stretched about 0.5, and only the first is then held to 0..1. */
  Turbulent,
  /** Each is stretched and held. */
  Wrinkled,
  /** Each is its stretched distance from 0.5, up to 0.5. */
  Creased,
}

/** See `NoiseGenerator` in the scene model. Vector noise is the same in all three. */
@unmanaged
export class Noise {
  lattice!: Lattice;
  gradientNoise: GradientNoise | null = null;
  /** From signed noise to 0..1. */
  scale: f32 = 0;
  middle: f32 = 0;
  /** Sums of octaves undo the narrower range of the later generators. */
  stretch: f32 = 0;

  valueAt(point: Vec3): f64 {
    const gradientNoise = this.gradientNoise;
    const signed: f32 =
      gradientNoise === null ? this.lattice.noiseAt(point, 1) : gradientNoise.noiseAt(point, 1);
    const level = f32x4.splat(signed * this.scale + this.middle);
    return f32x4.extract_lane(f32x4.pmin(f32x4.pmax(f32x4.splat(0), level), this.lattice.ones), 0);
  }

  vectorAt(point: Vec3): Vec3 {
    return this.lattice.vectorAt(point, 1);
  }

  sumAt(point: Vec3, firstFrequency: f64, octaves: i32, gain: f32, lacunarity: f64, fold: Fold): f64 {
    // Gathering the octaves first keeps each loop within the registers.
    const signed = markScratch();
    const end = signed + <usize>octaves * sizeof<f32>();
    const lattice = this.lattice;
    const gradientNoise = this.gradientNoise;
    let frequency = firstFrequency;
    if (gradientNoise === null) {
      for (let at = signed; at < end; at += sizeof<f32>()) {
        v128.store32_lane(at, lattice.blend(point, frequency, false), 0);
        frequency *= lacunarity;
      }
    } else {
      for (let at = signed; at < end; at += sizeof<f32>()) {
        store<f32>(at, gradientNoise.noiseAt(point, frequency));
        frequency *= lacunarity;
      }
    }
    return this.folded(signed, end, gain, fold);
  }

  @inline private folded(signed: usize, end: usize, gain: f32, fold: Fold): f32 {
    const stretch = this.stretch;
    const scale = this.scale * stretch;
    const shift = (this.middle - <f32>0.5) * stretch;
    const laterLimit = f32x4.splat(fold === Fold.Turbulent ? stretch * <f32>0.5 : <f32>0.5);
    let limit = f32x4.splat(0.5);
    let sum: f32 = 0;
    let amplitude: f32 = 1;
    for (let at = signed; at < end; at += sizeof<f32>()) {
      const level = f32x4.splat(load<f32>(at) * scale + shift);
      const held = f32x4.extract_lane(f32x4.pmin(f32x4.pmax(level, f32x4.neg(limit)), limit), 0);
      sum += amplitude * (fold === Fold.Creased ? abs<f32>(held) : held + <f32>0.5);
      limit = laterLimit;
      amplitude *= gain;
    }
    return sum;
  }
}

export function createGradientNoise(gradients: usize, shuffle: usize): usize {
  const noise = create<GradientNoise>();
  noise.gradients = keepAsFloats(gradients, PERLIN_PERIOD);
  noise.shuffle = keep(shuffle, <usize>PERLIN_PERIOD * sizeof<i32>());
  return changetype<usize>(noise);
}

export function createNoise(
  lattice: usize,
  gradientNoise: usize,
  scale: f32,
  middle: f32,
  stretch: f32,
): usize {
  const noise = create<Noise>();
  noise.lattice = changetype<Lattice>(lattice);
  noise.gradientNoise = changetype<GradientNoise | null>(gradientNoise);
  noise.scale = scale;
  noise.middle = middle;
  noise.stretch = stretch;
  return changetype<usize>(noise);
}
