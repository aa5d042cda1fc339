// Random pairs that spread evenly over a pixel's samples, so that noise falls much faster than with plain ones.
// Burley, "Practical Hash-based Owen Scrambling", 2020.

import { Vec3, vec3 } from './vec3';

let sampleIndex: u32 = 0;
/** Changes with each pair drawn, but is the same for all of a pixel's samples. */
let pairSeed: u32 = 0;

export function seedEvenRandom(seed: u32, x: i32, y: i32, sample: i32): void {
  pairSeed = ((y << 16) | x) + seed * 0x9e3779b9;
  sampleIndex = sample;
}

export function evenRandomState(): u64 {
  return ((<u64>sampleIndex) << 32) | pairSeed;
}

export function restoreEvenRandom(state: u64): void {
  sampleIndex = <u32>(state >> 32);
  pairSeed = <u32>state;
}

/** Both x and y are uniform in [0, 1). */
export function evenPair(): Vec3 {
  const index = reverseBits(permute(reverseBits(sampleIndex), nextSeed()));
  // The second dimension of Sobol's sequence multiplies the index by Pascal's triangle.
  let pascal = index;
  pascal ^= (pascal >> 1) & 0x55555555;
  pascal ^= (pascal >> 2) & 0x33333333;
  pascal ^= (pascal >> 4) & 0x0f0f0f0f;
  pascal ^= (pascal >> 8) & 0x00ff00ff;
  pascal ^= pascal >> 16;
  return vec3(toFraction(permute(index, nextSeed())), toFraction(permute(pascal, nextSeed())), 0);
}

function nextSeed(): u32 {
  pairSeed = (pairSeed ^ (pairSeed >> 15)) * 0x2c1b3c6d + 0x297a2d39;
  return pairSeed ^ (pairSeed >> 16);
}

/** Laine and Karras's hash, in which each bit changes only with those below it. */
function permute(bits: u32, seed: u32): u32 {
  bits += seed;
  bits ^= bits * 0x6c50b47c;
  bits ^= bits * 0xb82f1e52;
  bits ^= bits * 0xc7afe638;
  return bits ^ (bits * 0x8d22f6e6);
}

function toFraction(reversed: u32): f64 {
  return <f64>(<i32>(reverseBits(reversed) >> 1)) / 2147483648.0;
}

function reverseBits(bits: u32): u32 {
  bits = ((bits >> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  bits = ((bits >> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  return rotl<u32>(bits & 0xff00ff00, 8) | rotr<u32>(bits & 0x00ff00ff, 8);
}
