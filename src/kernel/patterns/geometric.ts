// Patterns that are a short formula of the point.

import { total } from '../math/lanes';
import { fraction, greater, saturate } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { FieldKind } from '../shared/pattern-kinds';
import { sinesOfTurns, turnsOf, wrappedAbove } from './curves';
import { keepVector } from './kept';
import { newSource, Source } from './source';

/** As in POV-Ray, a point this near to the y axis has no angle round it. */
const ON_AXIS = 0.001;

@unmanaged
export class Gradient extends Source {
  direction!: Vec3;

  @inline valueAt(point: Vec3): f64 {
    return wrappedAbove(point.dot(this.direction));
  }

  mirroredAt(point: Vec3): f64 {
    return this.valueAt(vec3(fraction(abs(point.x)), fraction(abs(point.y)), fraction(abs(point.z))));
  }
}

export function createGradient(kind: FieldKind, direction: usize): usize {
  const gradient = newSource<Gradient>(kind);
  gradient.direction = keepVector(direction, 0);
  return changetype<usize>(gradient);
}

@unmanaged
export class Quilt extends Source {
  control0: f64 = 0;
  control1: f64 = 0;

  /** From the middle of the point's unit cube, by a Bézier curve of the distance. */
  bulgeAt(point: Vec3): Vec3 {
    const outward = vec3(fraction(point.x) - 0.5, fraction(point.y) - 0.5, fraction(point.z) - 0.5);
    const t = outward.length();
    const curve = t * (t * t + 3 * (1 - t) * ((1 - t) * this.control0 + t * this.control1));
    return outward.times(curve * sqrt<f64>(4.0 / 3));
  }

  valueAt(point: Vec3): f64 {
    const bulge = this.bulgeAt(point);
    return (abs(bulge.x) + abs(bulge.y) + abs(bulge.z)) * (1.0 / 3);
  }
}

export function createQuilt(control0: f64, control1: f64): usize {
  const quilt = newSource<Quilt>(FieldKind.Quilted);
  quilt.control0 = control0;
  quilt.control1 = control1;
  return changetype<usize>(quilt);
}

export function boxedAt(point: Vec3): f64 {
  return saturate(1 - greater(greater(abs(point.x), abs(point.y)), abs(point.z)));
}

export function leopardAt(point: Vec3): f64 {
  const turns = point.times(0.5 / Math.PI);
  const reduced = vec3(fraction(turns.x), fraction(turns.y), fraction(turns.z));
  const mean = <f64>total(sinesOfTurns(reduced.toFloats())) * (1.0 / 3);
  return mean * mean;
}

export function radialAt(point: Vec3): f64 {
  if (abs(point.x) < ON_AXIS && abs(point.z) < ON_AXIS) return 0.25;
  return 0.25 + turnsOf(-point.z, -point.x);
}
