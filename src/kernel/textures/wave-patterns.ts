// Patterns made of wave noise.

import { Vec3 } from '../math/vec3';
import { createPattern, Pattern, PatternKind } from './pattern';
import { Wave, waveNoise, waveTurbulence } from './waves';

@unmanaged
export class WaveNoise extends Pattern {
  waves: Wave | null = null;

  valueAt(point: Vec3): f64 {
    return waveNoise(this.waves, point);
  }
}

export function createWaveNoise(waves: usize): usize {
  const noise = createPattern<WaveNoise>(PatternKind.WaveNoise);
  noise.waves = changetype<Wave | null>(waves);
  return changetype<usize>(noise);
}

@unmanaged
export class Veins extends Pattern {
  waves: Wave | null = null;
  areRings: bool = false;
  squeeze: i32 = 0;
  frequency: f64 = 0;
  turbulence: f64 = 0;
  strength: f64 = 0;

  valueAt(point: Vec3): f64 {
    const across = this.areRings ? sqrt(point.x * point.x + point.z * point.z) : point.x;
    let band =
      (Math.sin(across * this.frequency + this.turbulence * waveTurbulence(this.waves, point)) + 1) / 2;
    for (let i = 0; i < this.squeeze && band > 0 && band < 1; i++) band *= band;
    return band * this.strength;
  }
}

export function createVeins(
  waves: usize,
  areRings: bool,
  frequency: f64,
  turbulence: f64,
  squeeze: i32,
  strength: f64,
): usize {
  const veins = createPattern<Veins>(PatternKind.Veins);
  veins.waves = changetype<Wave | null>(waves);
  veins.areRings = areRings;
  veins.frequency = frequency;
  veins.turbulence = turbulence;
  veins.squeeze = squeeze;
  veins.strength = strength;
  return changetype<usize>(veins);
}
