// Random numbers are a function of seed, pixel and sample, so threads and strips cannot change a picture.

import { Vec3, vec3 } from './vec3';

let state: u64 = 0;

/** The finaliser of SplitMix64 (Steele, Lea and Flood, 2014). */
function scramble(value: u64): u64 {
  value = (value ^ (value >> 30)) * u64Of(0xbf58476d, 0x1ce4e5b9);
  value = (value ^ (value >> 27)) * u64Of(0x94d049bb, 0x133111eb);
  return value ^ (value >> 31);
}

/** A 64-bit literal would lose digits in the other tools, which read it as a double. */
function u64Of(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low;
}

export function seedRandom(seed: u32, x: i32, y: i32, sample: i32): void {
  state = scramble(u64Of(sample, (y << 16) | x) + <u64>seed * u64Of(0x9e3779b9, 0x7f4a7c15));
}

export function randomState(): u64 {
  return state;
}

export function restoreRandom(earlier: u64): void {
  state = earlier;
}

/** Uniform in [0, 1): the top bits of Knuth's MMIX generator. */
export function random(): f64 {
  state = state * u64Of(0x5851f42d, 0x4c957f2d) + 1;
  return <f64>(<i32>(state >> 33)) / 2147483648.0;
}

/** Uniform in [−1, 1). */
export function randomSigned(): f64 {
  return 2 * random() - 1;
}

export function randomInCube(): Vec3 {
  return vec3(randomSigned(), randomSigned(), randomSigned());
}
