import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch } from '../memory/scratch';
import { Lattice } from '../textures/lattice-noise';
import { GradientNoise } from './gradient-noise';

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
