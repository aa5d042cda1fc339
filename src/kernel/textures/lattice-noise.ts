// Perlin, "An Image Synthesizer", 1985: a value and a gradient at each corner of a lattice, blended smoothly.

import { smoothstep } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { create, keep } from '../memory/arena';

const PERIOD = 4096;
const GRADIENT_COUNT = 267;
/** A corner's value and gradient are this many successive numbers of the table. */
const NUMBERS_PER_CORNER = 4;

/** See `NoiseLattice` in the scene model. */
@unmanaged
export class Lattice {
  offset: f64 = 0;
  shuffle: usize = 0;
  gradients: usize = 0;

  /** Signed. Channels 0, 1 and 2 are the parts of a vector noise. */
  noiseAt(point: Vec3, frequency: f64, channel: i32): f64 {
    const x = point.x * frequency + this.offset;
    const y = point.y * frequency + this.offset;
    const z = point.z * frequency + this.offset;
    const i = <i32>(<i64>floor(x));
    const j = <i32>(<i64>floor(y));
    const k = <i32>(<i64>floor(z));
    const u = x - floor(x);
    const v = y - floor(y);
    const w = z - floor(z);
    const table = this.gradients + <usize>(channel * NUMBERS_PER_CORNER) * sizeof<f64>();
    let sum: f64 = 0;
    for (let column = 0; column < 4; column++) {
      const right = column & 1;
      const back = column >> 1;
      const hash = this.shuffled(this.shuffled(i + right) ^ (j + back));
      const below = cornerValue(table, this.shuffled(hash ^ k), u - right, v - back, w);
      const above = cornerValue(table, this.shuffled(hash ^ (k + 1)), u - right, v - back, w - 1);
      sum +=
        smoothstep(right ? u : 1 - u) *
        smoothstep(back ? v : 1 - v) *
        (below + (above - below) * smoothstep(w));
    }
    return sum;
  }

  vectorAt(point: Vec3, frequency: f64): Vec3 {
    return vec3(
      this.noiseAt(point, frequency, 0),
      this.noiseAt(point, frequency, 1),
      this.noiseAt(point, frequency, 2),
    );
  }

  @inline private shuffled(index: i32): i32 {
    return load<i32>(this.shuffle + <usize>(index & (PERIOD - 1)) * sizeof<i32>());
  }
}

function cornerValue(table: usize, hash: i32, x: f64, y: f64, z: f64): f64 {
  const value = table + <usize>(hash & 255) * sizeof<f64>();
  const gradient = changetype<Vec3>(value + sizeof<f64>());
  return load<f64>(value) / 2 + gradient.x * x + gradient.y * y + gradient.z * z;
}

/** See `FractalNoise` in the scene model. */
@unmanaged
export class FractalNoise {
  gain: f64 = 0;
  lacunarity: f64 = 0;
  octaves: i32 = 0;
  lattice!: Lattice;

  sumAt(point: Vec3): f64 {
    return this.sumOfChannel(point, 0, false);
  }

  absoluteSumAt(point: Vec3): f64 {
    return this.sumOfChannel(point, 0, true);
  }

  vectorSumAt(point: Vec3): Vec3 {
    return vec3(
      this.sumOfChannel(point, 0, false),
      this.sumOfChannel(point, 1, false),
      this.sumOfChannel(point, 2, false),
    );
  }

  private sumOfChannel(point: Vec3, channel: i32, isAbsolute: bool): f64 {
    let sum: f64 = 0;
    let amplitude: f64 = 1;
    let frequency: f64 = 1;
    for (let octave = 0; octave < this.octaves; octave++) {
      const noise = this.lattice.noiseAt(point, frequency, channel);
      sum += amplitude * (isAbsolute ? abs(noise) : noise);
      amplitude *= this.gain;
      frequency *= this.lacunarity;
    }
    return sum;
  }
}

export function createLattice(gradients: usize, shuffle: usize, offset: f64): usize {
  const lattice = create<Lattice>();
  lattice.gradients = keep(gradients, <usize>GRADIENT_COUNT * sizeof<f64>());
  lattice.shuffle = keep(shuffle, <usize>PERIOD * sizeof<i32>());
  lattice.offset = offset;
  return changetype<usize>(lattice);
}

export function createFractalNoise(lattice: usize, octaves: i32, gain: f64, lacunarity: f64): usize {
  const noise = create<FractalNoise>();
  noise.lattice = changetype<Lattice>(lattice);
  noise.octaves = octaves;
  noise.gain = gain;
  noise.lacunarity = lacunarity;
  return changetype<usize>(noise);
}
