// The search along a ray for where a formula changes sign. A piece of the ray is clear if the values at its ends are
// too high for the formula to dip to zero between them (Kalra and Barr, 1989); any other piece is halved.

import { greater, lesser, saturate } from '../math/scalar';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Formula } from './formula';

const MAX_HALVINGS: usize = 48;

/** The far end of a piece that is still to be searched. */
@unmanaged
class Station {
  t: f64 = 0;
  value: f64 = 0;
}

@unmanaged
export class CrossingSearch {
  formula!: Formula;
  ray!: Ray;
  /** 1 outside the solid and −1 inside, so that the search is always for a fall below zero. */
  sign: f64 = 0;
  maxGradient: f64 = 0;
  /** Shorter pieces are not halved. */
  accuracy: f64 = 0;
  /** A piece shorter than this, whose middle value lies near its chord, is taken to be straight. */
  straightLength: f64 = 0;
  /** Any point past the surface will do. */
  takesAny: bool = false;

  @inline valueAt(t: f64): f64 {
    const ray = this.ray;
    const x = ray.originX + t * ray.directionX;
    const y = ray.originY + t * ray.directionY;
    const z = ray.originZ + t * ray.directionZ;
    return this.sign * this.formula.at(x, y, z);
  }

  /** The first crossing, or infinity. */
  find(start: f64, startValue: f64, end: f64): f64 {
    const mark = markScratch();
    const stations = borrowBytes((MAX_HALVINGS + 2) * offsetof<Station>());
    const t = this.halve(stations, start, startValue, end);
    releaseScratch(mark);
    return t;
  }

  private halve(bottom: usize, start: f64, startValue: f64, end: f64): f64 {
    const finest = greater(this.accuracy, (end - start) / <f64>((<u64>1) << MAX_HALVINGS));
    const tMax = this.ray.tMax;
    let top = bottom;
    let near = start;
    let nearValue = startValue;
    let far = end;
    let farValue = this.valueAt(end);
    while (near <= tMax) {
      const length = far - near;
      if (length < finest) {
        if (farValue < 0) return zeroOfChord(near, nearValue, far, farValue);
      } else if (nearValue + farValue < this.maxGradient * length) {
        if (this.takesAny && farValue < 0 && far <= tMax) return far;
        const middle = near + length / 2;
        const value = this.valueAt(middle);
        const bend = length < this.straightLength ? abs(2 * value - nearValue - farValue) : Infinity;
        if (farValue < 0 && 4 * bend < nearValue - farValue) {
          return value < 0
            ? this.refined(near, nearValue, middle, value)
            : this.refined(middle, value, far, farValue);
        }
        if (!(2 * bend < lesser(nearValue, farValue))) {
          changetype<Station>(top).t = far;
          changetype<Station>(top).value = farValue;
          top += offsetof<Station>();
          far = middle;
          farValue = value;
          continue;
        }
      }
      if (top === bottom) break;
      top -= offsetof<Station>();
      near = far;
      nearValue = farValue;
      far = changetype<Station>(top).t;
      farValue = changetype<Station>(top).value;
    }
    return Infinity;
  }

  /** Two steps of false position. */
  private refined(near: f64, nearValue: f64, far: f64, farValue: f64): f64 {
    const t = zeroOfChord(near, nearValue, far, farValue);
    const value = this.valueAt(t);
    return value < 0 ? zeroOfChord(near, nearValue, t, value) : zeroOfChord(t, value, far, farValue);
  }
}

function zeroOfChord(near: f64, nearValue: f64, far: f64, farValue: f64): f64 {
  return near + (far - near) * saturate(nearValue / (nearValue - farValue));
}
