// Patterns that are a short formula of the point or of the surface there.

import { total } from '../math/lanes';
import { fraction, greater, saturate } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { Hit } from '../shading/hit';
import { FieldKind } from '../shared/pattern-kinds';
import { halfTurnsOfCosine, sinesOfTurns, turnsOf, wrappedAbove } from './curves';
import { keepVector } from './kept';
import { newSource, Source } from './source';

/** A slope that rounding has taken this far past 1 does not wrap to 0. */
const SLOPE_TOLERANCE = 1e-7;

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

/** See `SlopePattern` in the scene model. */
@unmanaged
export class Slope extends Source {
  toward!: Vec3;
  altitude!: Vec3;
  steepness: f64 = 0;
  offset: f64 = 0;
  isPlace: bool = false;

  valueAt(point: Vec3, hit: Hit): f64 {
    const direction = this.isPlace ? hit.point.toward(this.toward) : this.toward;
    const slope = 1 - halfTurnsOfCosine(facingNormal(hit).dot(direction));
    const value = this.steepness * slope + this.altitude.dot(point) + this.offset;
    return value >= 1 && value < 1 + SLOPE_TOLERANCE ? 1 - SLOPE_TOLERANCE : fraction(value);
  }
}

/** `vectors` are `toward` and `altitude`. */
export function createSlope(vectors: usize, isPlace: bool, steepness: f64, offset: f64): usize {
  const slope = newSource<Slope>(FieldKind.Slope);
  slope.toward = keepVector(vectors, 0);
  slope.altitude = keepVector(vectors, 1);
  slope.isPlace = isPlace;
  slope.steepness = steepness;
  slope.offset = offset;
  return changetype<usize>(slope);
}

/** On the ray's side of the surface, even where a bump has tilted it away from the ray. */
function facingNormal(hit: Hit): Vec3 {
  const normal = hit.smoothNormal;
  return normal.dot(hit.geometricNormal) * hit.incoming.dot(hit.geometricNormal) > 0
    ? normal.times(-1)
    : normal;
}

/** 1 where the ray meets the surface squarely, and 0.5 where it grazes. */
export function incidenceAt(hit: Hit): f64 {
  return halfTurnsOfCosine(facingNormal(hit).dot(hit.incoming));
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
  if (abs(point.x) < 0.001 && abs(point.z) < 0.001) return 0.25;
  return 0.25 + turnsOf(-point.z, -point.x);
}
