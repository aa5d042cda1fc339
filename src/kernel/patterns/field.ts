import { smoothstep } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { Hit } from '../shading/hit';
import { WaveShape } from '../shared/pattern-kinds';
import { cycled, power, sineOfTurns, triangleWave } from './curves';
import { sourceValueAt } from './dispatch';
import { Source } from './source';
import { Warp } from './warp';

/** See `Field` in the scene model. */
@unmanaged
export class Field {
  source!: Source;
  warps: Warp | null = null;
  /** All the transforms among the warps, if bumps turn with them. */
  frame: Transform | null = null;
  turnsBumps: bool = false;
  shape: WaveShape = WaveShape.Ramp;
  frequency: f64 = 0;
  phase: f64 = 0;
  exponent: f64 = 0;
  sineSteps: f64 = 0;

  valueAt(point: Vec3, hit: Hit | null): f64 {
    return this.valueWithin(this.warp(point), hit);
  }

  @inline warp(point: Vec3): Vec3 {
    let warped = point;
    let warp = this.warps;
    while (warp !== null) {
      warped = warp.apply(warped);
      warp = warp.next;
    }
    return warped;
  }

  /** At a point that has been warped. */
  valueWithin(warped: Vec3, hit: Hit | null): f64 {
    let value = sourceValueAt(this.source, warped, hit);
    if (this.frequency !== 0) {
      value = value * this.frequency + this.phase;
      value = inline.always(cycled(value));
    }
    if (value < 0) value -= floor(value);
    return this.shape === WaveShape.Ramp ? value : this.shaped(value);
  }

  private shaped(value: f64): f64 {
    switch (this.shape) {
      case WaveShape.Triangle:
        return triangleWave(value);
      case WaveShape.Sine:
        return 0.5 + 0.5 * sineOfTurns(value, this.sineSteps);
      case WaveShape.Scallop:
        return abs(sineOfTurns(value / 2, this.sineSteps));
      case WaveShape.Cubic:
        return smoothstep(value);
      default:
        return power(value, this.exponent);
    }
  }
}

export function createField(
  source: usize,
  warps: usize,
  shape: WaveShape,
  frequency: f64,
  phase: f64,
  exponent: f64,
  sineSteps: f64,
): usize {
  const field = create<Field>();
  field.source = changetype<Source>(source);
  field.warps = changetype<Warp | null>(warps);
  field.shape = shape;
  field.frequency = frequency;
  field.phase = phase;
  field.exponent = exponent;
  field.sineSteps = sineSteps;
  return changetype<usize>(field);
}

/** `frame` is 0 if the field has no transform. */
export function turnBumps(address: usize, frame: usize): void {
  const field = changetype<Field>(address);
  field.turnsBumps = true;
  field.frame = changetype<Transform | null>(frame);
}
