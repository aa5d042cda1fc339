import { fraction } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { Hit } from '../shading/hit';
import { FieldKind } from '../shared/pattern-kinds';
import { halfTurnsOfCosine } from './curves';
import { keepVector } from './kept';
import { newSource, Source } from './source';

/** A slope that rounding has taken this far past 1 does not wrap to 0. */
const SLOPE_TOLERANCE = 1e-7;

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
