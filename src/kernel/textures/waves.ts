// Ripples from point sources, and the noise that is made of them.

import { Vec3, vec3, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';

const TURBULENCE_OCTAVES = 6;
const CALM_TURBULENCE = 1.5;

@unmanaged
export class Wave {
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  halfCyclesPerUnit: f64 = 0;
  startHalfCycles: f64 = 0;
  amplitude: f64 = 0;
  logDamping: f64 = 0;
  next: Wave | null = null;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Wave>('centerX'));
  }

  /** A triangle wave, damped with distance. */
  @inline heightAt(distance: f64): f64 {
    const halfCycles = distance * this.halfCyclesPerUnit + this.startHalfCycles;
    const whole = trunc(halfCycles);
    const sign = 1 - 4 * (whole * 0.5 - floor(whole * 0.5));
    const height = (0.5 - abs(halfCycles - whole - 0.5)) * sign * this.amplitude;
    return this.logDamping === 0 ? height : height * Math.exp(this.logDamping * halfCycles);
  }
}

/** Puts a wave in front of the list `next`, and returns the new list. */
export function createWave(
  next: usize,
  x: f64,
  y: f64,
  z: f64,
  wavelength: f64,
  amplitude: f64,
  damping: f64,
  phase: f64,
): usize {
  const wave = create<Wave>();
  wave.center.set(x, y, z);
  wave.halfCyclesPerUnit = 2 / wavelength;
  wave.startHalfCycles = phase / 2;
  wave.amplitude = amplitude;
  wave.logDamping = Math.log(damping);
  wave.next = changetype<Wave | null>(next);
  return changetype<usize>(wave);
}

export function sumRipples(waves: Wave | null, point: Vec3): Vec3 {
  const sum = vec3(0, 0, 0);
  const mark = markScratch();
  let wave = waves;
  while (wave !== null) {
    const towardCenter = wave.center.minus(point);
    const distance = towardCenter.length();
    if (distance > 0) sum.copy(sum.plusScaled(towardCenter, wave.heightAt(distance) / distance));
    releaseScratch(mark);
    wave = wave.next;
  }
  return sum;
}

/** The direction of the summed ripples, or +x where they cancel. */
export function waveVectorNoise(waves: Wave | null, point: Vec3): Vec3 {
  const sum = sumRipples(waves, point);
  const length = sum.length();
  return length < 0.001 ? vec3(1, sum.y, sum.z) : sum.times(1 / length);
}

/** From 0 to 1. */
export function waveNoise(waves: Wave | null, point: Vec3): f64 {
  const noise = waveVectorNoise(waves, point);
  return (noise.x + noise.y + noise.z + sqrt(3.0)) / (2 * sqrt(3.0));
}

export function waveTurbulence(waves: Wave | null, point: Vec3): f64 {
  if (waves === null) return CALM_TURBULENCE;
  const mark = markScratch();
  let sum: f64 = 0;
  for (let octave = 0; octave < TURBULENCE_OCTAVES; octave++) {
    const frequency = <f64>(1 << octave);
    sum += abs(waveNoise(waves, point.times(frequency))) / frequency;
    releaseScratch(mark);
  }
  return sum;
}
