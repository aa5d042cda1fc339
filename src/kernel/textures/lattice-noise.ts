// Perlin, "An Image Synthesizer", 1985: a value and a gradient at each corner of a lattice, blended smoothly.
//
// A corner adds a + g·(p − corner) to the blend. The tables hold (g, a − g·corner) for each of a cell's eight corners,
// so the blend is of four-lane entries, and one dot product with (p, 1) ends it. A coordinate is held in fixed point:
// 12 bits name its cell, and 20 its place there.

import { totalInEach, totals } from '../math/lanes';
import { Vec3, vec3FromFloats } from '../math/vec3';
import { allocateAligned, create } from '../memory/arena';
import { markScratch } from '../memory/scratch';

const PERIOD: usize = 4096;
const PLACE_BITS = 20;
/** Adding this to a number leaves it in the low bits, in fixed point. */
const FIXED_POINT_BIAS: f64 = 1.5 * 4294967296.0;
/** A corner's value and gradient are this many successive numbers of the host's table. */
const NUMBERS_PER_CORNER: usize = 4;
const ENTRY_COUNT: usize = 256 + 2 * NUMBERS_PER_CORNER;
const LAYER_BYTES: usize = 4 * sizeof<v128>();
/** The next entry is that of the next part of a vector noise. */
const ENTRY_BYTES: usize = 2 * LAYER_BYTES;
/**
 * A corner's hash is H[H[H[i] ^ j] ^ k]. Each step has a table that holds addresses within the next one, which is
 * aligned to its size, so that a step is one xor and one load.
 */
const STEP_BYTES: usize = PERIOD * sizeof<u32>();

/** See `NoiseLattice` in the scene model. */
@unmanaged
export class Lattice {
  bias: v128 = f64x2.splat(0);
  /** Loading a constant is quicker than making it. */
  ones: v128 = f32x4.splat(0);
  steps: usize = 0;

  /** Signed. */
  noiseAt(point: Vec3, frequency: f64): f32 {
    return f32x4.extract_lane(this.blend(point, frequency, false), 0);
  }

  /** Three signed noises. The first is `noiseAt`. */

  vectorAt(point: Vec3, frequency: f64): Vec3 {
    return vec3FromFloats(this.blend(point, frequency, true));
  }

  /** From 0 to 4095. */
  @inline hashOf(i: i32, j: i32, k: i32): i32 {
    return this.shuffled(this.shuffled(this.shuffled(i) ^ j) ^ k);
  }

  @inline shuffled(index: i32): i32 {
    return <i32>((load<usize>(this.steps + ((<usize>index & (PERIOD - 1)) << 2)) & (STEP_BYTES - 1)) >> 2);
  }

  /** Scalar noise fills every lane. */
  @inline blend(point: Vec3, frequency: f64, isVector: bool): v128 {
    const scale = f64x2.splat(frequency);
    const bias = this.bias;
    const xy = f64x2.add(f64x2.mul(f64x2(point.x, point.y), scale), bias);
    const z = f64x2.add(
      f64x2.mul(v128.load64_zero(changetype<usize>(point), offsetof<Vec3>('z')), scale),
      bias,
    );
    const fixed = v128.shuffle<i32>(xy, z, 0, 2, 4, 6);

    // The eight corners' entries.
    const cell = i32x4.shl(i32x4.shr_u(fixed, PLACE_BITS), 2);
    const sides = this.steps + <usize>i32x4.extract_lane(cell, 0);
    const left = load<usize>(sides);
    const right = load<usize>(sides, sizeof<u32>());
    const low = <usize>i32x4.extract_lane(cell, 1);
    const high = (low + 4) & (STEP_BYTES - 1);
    const column0 = load<usize>(left ^ low);
    const column1 = load<usize>(right ^ low);
    const column2 = load<usize>(left ^ high);
    const column3 = load<usize>(right ^ high);
    const near = <usize>i32x4.extract_lane(cell, 2);
    const far = (near + 4) & (STEP_BYTES - 1);
    const near0 = load<usize>(column0 ^ near);
    const near1 = load<usize>(column1 ^ near);
    const near2 = load<usize>(column2 ^ near);
    const near3 = load<usize>(column3 ^ near);
    const far0 = load<usize>(column0 ^ far);
    const far1 = load<usize>(column1 ^ far);
    const far2 = load<usize>(column2 ^ far);
    const far3 = load<usize>(column3 ^ far);

    // The weights of the four columns, and (p, 1) times that of each layer.
    const ones = this.ones;
    const onePlus = v128.or(i32x4.shr_u(i32x4.shl(fixed, 32 - PLACE_BITS), 9), ones);
    const place = f32x4.sub(onePlus, ones);
    const rising = f32x4.mul(
      f32x4.mul(place, place),
      f32x4.add(ones, f32x4.add(f32x4.sub(ones, place), f32x4.sub(ones, place))),
    );
    const falling = f32x4.sub(ones, rising);
    const both = v128.shuffle<f32>(falling, rising, 0, 4, 1, 5);
    const weights = f32x4.mul(
      v128.shuffle<f32>(both, both, 0, 1, 0, 1),
      v128.shuffle<f32>(both, both, 2, 2, 3, 3),
    );
    const within = v128.shuffle<f32>(place, ones, 0, 1, 2, 7);
    const farPart = f32x4.mul(within, v128.shuffle<f32>(rising, rising, 2, 2, 2, 2));
    const nearPart = f32x4.sub(within, farPart);

    const first = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, 0, weights, nearPart)),
      inline.always(blendLayer(far0, far1, far2, far3, LAYER_BYTES, weights, farPart)),
    );
    if (!isVector) return inline.always(totalInEach(first));
    // The stores keep the engine from loading all 24 entries first, for which it has too few registers.
    const spare = markScratch();
    v128.store(spare, first);
    const second = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, ENTRY_BYTES, weights, nearPart)),
      inline.always(blendLayer(far0, far1, far2, far3, ENTRY_BYTES + LAYER_BYTES, weights, farPart)),
    );
    v128.store(spare, second, sizeof<v128>());
    const third = f32x4.add(
      inline.always(blendLayer(near0, near1, near2, near3, 2 * ENTRY_BYTES, weights, nearPart)),
      inline.always(blendLayer(far0, far1, far2, far3, 2 * ENTRY_BYTES + LAYER_BYTES, weights, farPart)),
    );
    return inline.always(totals(v128.load(spare), v128.load(spare, sizeof<v128>()), third));
  }
}

/** Of four corners of a cell that have the same z. */
function blendLayer(a: usize, b: usize, c: usize, d: usize, start: usize, weights: v128, part: v128): v128 {
  const low = f32x4.add(
    f32x4.mul(v128.load(a + start), v128.shuffle<f32>(weights, weights, 0, 0, 0, 0)),
    f32x4.mul(v128.load(b + start, 16), v128.shuffle<f32>(weights, weights, 1, 1, 1, 1)),
  );
  const high = f32x4.add(
    f32x4.mul(v128.load(c + start, 32), v128.shuffle<f32>(weights, weights, 2, 2, 2, 2)),
    f32x4.mul(v128.load(d + start, 48), v128.shuffle<f32>(weights, weights, 3, 3, 3, 3)),
  );
  return f32x4.mul(f32x4.add(low, high), part);
}

/** Where the entry that starts at a number of the host's table lies. */
function offsetOfEntry(number: usize): usize {
  const row = number % NUMBERS_PER_CORNER;
  return (row * (ENTRY_COUNT / NUMBERS_PER_CORNER) + number / NUMBERS_PER_CORNER) * ENTRY_BYTES;
}

/** `offset` is a whole number. */
export function createLattice(gradients: usize, shuffle: usize, offset: f64): usize {
  const lastStep = allocateAligned(3 * STEP_BYTES + sizeof<u32>(), STEP_BYTES);
  const middleStep = lastStep + STEP_BYTES;
  const firstStep = middleStep + STEP_BYTES;
  const entries = allocateAligned(ENTRY_COUNT * ENTRY_BYTES, LAYER_BYTES);
  for (let at: usize = 0; at < STEP_BYTES; at += sizeof<u32>()) {
    const hash = load<usize>(shuffle + at);
    store<usize>(firstStep + at, middleStep + (hash << 2));
    store<usize>(middleStep + at, lastStep + (hash << 2));
    store<usize>(lastStep + at, entries + offsetOfEntry(hash & 255));
  }
  store<usize>(firstStep + STEP_BYTES, load<usize>(firstStep));

  for (let number: usize = 0; number < ENTRY_COUNT; number++) {
    const value = gradients + number * sizeof<f64>();
    const gradient = changetype<Vec3>(value + sizeof<f64>());
    for (let corner: usize = 0; corner < 8; corner++) {
      const atCorner =
        gradient.x * <f64>(corner & 1) +
        gradient.y * <f64>((corner >> 1) & 1) +
        gradient.z * <f64>(corner >> 2);
      const lanes = f32x4.replace_lane(gradient.toFloats(), 3, <f32>(load<f64>(value) / 2 - atCorner));
      v128.store(entries + offsetOfEntry(number) + corner * sizeof<v128>(), lanes);
    }
  }
  const lattice = create<Lattice>();
  lattice.steps = firstStep;
  lattice.bias = f64x2.splat(FIXED_POINT_BIAS + offset);
  lattice.ones = f32x4.splat(1);
  return changetype<usize>(lattice);
}
