import { Vec3, vec3FromFloats } from '../math/vec3';
import { create } from '../memory/arena';
import { Lattice } from './lattice-noise';

/** See `FractalNoise` in the scene model. */
@unmanaged
export class FractalNoise {
  gain: f64 = 0;
  lacunarity: f64 = 0;
  octaves: i32 = 0;
  lattice!: Lattice;

  sumAt(point: Vec3): f64 {
    return this.scalarSumAt(point, false);
  }

  absoluteSumAt(point: Vec3): f64 {
    return this.scalarSumAt(point, true);
  }

  vectorSumAt(point: Vec3): Vec3 {
    return vec3FromFloats(this.channelSumsAt(point));
  }

  channelSumsAt(point: Vec3): v128 {
    const lattice = this.lattice;
    const gain = f32x4.splat(<f32>this.gain);
    let sum = f32x4.splat(0);
    let amplitude = f32x4.splat(1);
    let frequency: f64 = 1;
    for (let octave = this.octaves; octave > 0; octave--) {
      sum = f32x4.add(sum, f32x4.mul(amplitude, lattice.blend(point, frequency, true)));
      amplitude = f32x4.mul(amplitude, gain);
      frequency *= this.lacunarity;
    }
    return sum;
  }

  private scalarSumAt(point: Vec3, isAbsolute: bool): f64 {
    let sum: f64 = 0;
    let amplitude: f64 = 1;
    let frequency: f64 = 1;
    for (let octave = 0; octave < this.octaves; octave++) {
      const noise = this.lattice.noiseAt(point, frequency);
      sum += amplitude * (isAbsolute ? abs(noise) : noise);
      amplitude *= this.gain;
      frequency *= this.lacunarity;
    }
    return sum;
  }
}

export function createFractalNoise(lattice: usize, octaves: i32, gain: f64, lacunarity: f64): usize {
  const noise = create<FractalNoise>();
  noise.lattice = changetype<Lattice>(lattice);
  noise.octaves = octaves;
  noise.gain = gain;
  noise.lacunarity = lacunarity;
  return changetype<usize>(noise);
}
