// Perlin, "An Image Synthesizer", 1985: a value and a gradient at each corner of a lattice, blended smoothly.
//
// A corner adds a + g·(p − corner) to the blend. Each of a cell's eight corners has its own table of (g, a − g·corner),
// so the blend is of four-lane table entries, and one dot product with (p, 1) ends it. The point is split into cell
// and fraction in double precision; the rest is single.

import { total, totals } from '../math/lanes';
import { Vec3, vec3FromFloats } from '../math/vec3';
import { allocateAligned, create } from '../memory/arena';

const PERIOD: usize = 4096;
/** A corner's value and gradient are this many successive numbers of the host's table. */
const NUMBERS_PER_CORNER: usize = 4;
const ENTRY_BYTES: usize = 16;
/** The parts of a vector noise use entries this far apart. */
const CHANNEL_BYTES: usize = NUMBERS_PER_CORNER * ENTRY_BYTES;
const ENTRY_COUNT: usize = 256 + 2 * NUMBERS_PER_CORNER;
const CORNER_BYTES: usize = ENTRY_COUNT * ENTRY_BYTES;
/**
 * A corner's hash is H[H[H[i] ^ j] ^ k]. Each step has a table that holds addresses within the next one, which is
 * aligned to its size, so that a step is one xor and one load.
 */
const STEP_BYTES: usize = PERIOD * sizeof<u32>();
/** Adding this to a whole number leaves it in the low bits. */
const LOW_BITS_BIAS: f64 = 6755399441055744.0;

/** See `NoiseLattice` in the scene model. */
@unmanaged
export class Lattice {
  offset: f64 = 0;
  steps: usize = 0;

  /** Signed. */
  noiseAt(point: Vec3, frequency: f64): f32 {
    return f32x4.extract_lane(this.blend(point, frequency, false), 0);
  }

  /** Three signed noises, and 0. The first is `noiseAt`. */
  channelsAt(point: Vec3, frequency: f64): v128 {
    return this.blend(point, frequency, true);
  }

  vectorAt(point: Vec3, frequency: f64): Vec3 {
    return vec3FromFloats(this.channelsAt(point, frequency));
  }

  /** From 0 to 4095. */
  @inline hashOf(i: i32, j: i32, k: i32): i32 {
    return this.shuffled(this.shuffled(this.shuffled(i) ^ j) ^ k);
  }

  @inline shuffled(index: i32): i32 {
    return <i32>((load<usize>(this.steps + ((<usize>index & (PERIOD - 1)) << 2)) & (STEP_BYTES - 1)) >> 2);
  }

  @inline private blend(point: Vec3, frequency: f64, isVector: bool): v128 {
    const scale = f64x2.splat(frequency);
    const offset = f64x2.splat(this.offset);
    const xy = f64x2.add(f64x2.mul(f64x2(point.x, point.y), scale), offset);
    const zz = f64x2.add(f64x2.mul(f64x2.splat(point.z), scale), offset);
    const floorXy = f64x2.floor(xy);
    const floorZz = f64x2.floor(zz);
    const inXy = f32x4.demote_f64x2_zero(f64x2.sub(xy, floorXy));
    const inZz = f32x4.demote_f64x2_zero(f64x2.sub(zz, floorZz));
    const within = f32x4.replace_lane(v128.shuffle<f32>(inXy, inZz, 0, 1, 4, 5), 3, 1);

    // The eight corners' entries.
    const bias = f64x2.splat(LOW_BITS_BIAS);
    const cell = i32x4.shl(
      v128.shuffle<i32>(f64x2.add(floorXy, bias), f64x2.add(floorZz, bias), 0, 2, 4, 6),
      2,
    );
    const mask = STEP_BYTES - 1;
    const i = <usize>i32x4.extract_lane(cell, 0);
    const j = <usize>i32x4.extract_lane(cell, 1);
    const k = <usize>i32x4.extract_lane(cell, 2);
    const left = load<usize>(this.steps + (i & mask));
    const right = load<usize>(this.steps + ((i + 4) & mask));
    const column0 = load<usize>(left ^ (j & mask));
    const column1 = load<usize>(right ^ (j & mask));
    const column2 = load<usize>(left ^ ((j + 4) & mask));
    const column3 = load<usize>(right ^ ((j + 4) & mask));
    const near = k & mask;
    const far = (k + 4) & mask;

    // Their weights, four to a layer.
    const rising = f32x4.mul(f32x4.mul(within, within), f32x4.sub(f32x4.splat(3), f32x4.add(within, within)));
    const falling = f32x4.sub(f32x4.splat(1), rising);
    const layer = f32x4.mul(
      v128.shuffle<f32>(falling, rising, 0, 4, 0, 4),
      v128.shuffle<f32>(falling, rising, 1, 1, 5, 5),
    );
    const nearWeights = f32x4.mul(layer, v128.shuffle<f32>(falling, falling, 2, 2, 2, 2));
    const farWeights = f32x4.sub(layer, nearWeights);

    const near0 = load<usize>(column0 ^ near);
    const near1 = load<usize>(column1 ^ near);
    const near2 = load<usize>(column2 ^ near);
    const near3 = load<usize>(column3 ^ near);
    const far0 = load<usize>(column0 ^ far);
    const far1 = load<usize>(column1 ^ far);
    const far2 = load<usize>(column2 ^ far);
    const far3 = load<usize>(column3 ^ far);
    const x = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, nearWeights, 0)),
      inline.always(blendLayer(far0, far1, far2, far3, farWeights, 4 * CORNER_BYTES)),
    );
    if (!isVector) return f32x4.splat(inline.always(total(f32x4.mul(x, within))));
    const y = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, nearWeights, CHANNEL_BYTES)),
      inline.always(blendLayer(far0, far1, far2, far3, farWeights, 4 * CORNER_BYTES + CHANNEL_BYTES)),
    );
    const z = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, nearWeights, 2 * CHANNEL_BYTES)),
      inline.always(blendLayer(far0, far1, far2, far3, farWeights, 4 * CORNER_BYTES + 2 * CHANNEL_BYTES)),
    );
    return inline.always(totals(f32x4.mul(x, within), f32x4.mul(y, within), f32x4.mul(z, within)));
  }
}

/** Of four corners of a cell that have the same z. */
function blendLayer(a: usize, b: usize, c: usize, d: usize, weights: v128, start: usize): v128 {
  return f32x4.add(
    f32x4.add(
      f32x4.mul(v128.load(a + start), v128.shuffle<f32>(weights, weights, 0, 0, 0, 0)),
      f32x4.mul(v128.load(b + (start + CORNER_BYTES)), v128.shuffle<f32>(weights, weights, 1, 1, 1, 1)),
    ),
    f32x4.add(
      f32x4.mul(v128.load(c + (start + 2 * CORNER_BYTES)), v128.shuffle<f32>(weights, weights, 2, 2, 2, 2)),
      f32x4.mul(v128.load(d + (start + 3 * CORNER_BYTES)), v128.shuffle<f32>(weights, weights, 3, 3, 3, 3)),
    ),
  );
}

export function createLattice(gradients: usize, shuffle: usize, offset: f64): usize {
  const steps = allocateAligned(3 * STEP_BYTES + 8 * CORNER_BYTES, STEP_BYTES);
  const entries = steps + 3 * STEP_BYTES;
  for (let at: usize = 0; at < STEP_BYTES; at += sizeof<u32>()) {
    const hash = load<usize>(shuffle + at);
    store<usize>(steps + at, steps + STEP_BYTES + (hash << 2));
    store<usize>(steps + STEP_BYTES + at, steps + 2 * STEP_BYTES + (hash << 2));
    store<usize>(steps + 2 * STEP_BYTES + at, entries + (hash & 255) * ENTRY_BYTES);
  }
  for (let corner: usize = 0; corner < 8; corner++) {
    for (let entry: usize = 0; entry < ENTRY_COUNT; entry++) {
      const value = gradients + entry * sizeof<f64>();
      const gradient = changetype<Vec3>(value + sizeof<f64>());
      const atCorner =
        gradient.x * <f64>(corner & 1) +
        gradient.y * <f64>((corner >> 1) & 1) +
        gradient.z * <f64>(corner >> 2);
      const lanes = f32x4.replace_lane(gradient.toFloats(), 3, <f32>(load<f64>(value) / 2 - atCorner));
      v128.store(entries + corner * CORNER_BYTES + entry * ENTRY_BYTES, lanes);
    }
  }
  const lattice = create<Lattice>();
  lattice.steps = steps;
  lattice.offset = offset;
  return changetype<usize>(lattice);
}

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
      sum = f32x4.add(sum, f32x4.mul(amplitude, inline.always(lattice.channelsAt(point, frequency))));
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
