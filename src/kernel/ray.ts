import { nextAxis, Vec3, vec3In } from './math/vec3';
import { borrow } from './memory/scratch';
import { Shape } from './shapes/shape';

export const FARTHEST_HIT: f64 = 1e30;

/** A ray with a unit direction, and the nearest hit found on it so far. */
@unmanaged
export class Ray {
  originX: f64 = 0;
  originY: f64 = 0;
  originZ: f64 = 0;
  directionX: f64 = 0;
  directionY: f64 = 0;
  directionZ: f64 = 0;
  tMin: f64 = 0;
  /** Shrinks to the distance of each nearer hit. */
  tMax: f64 = 0;

  /** A shape that this ray is known to miss, as a rule the one that it leaves. */
  skipped: Shape | null = null;
  /** Which of a shape's sets of faces applies: 0 for sight, `SHADOW_FACES` for shadows. */
  faceShift: u32 = 0;

  /** The hit's place on a triangle: the weights of its second and third corners. */
  u: f64 = 0;
  v: f64 = 0;

  // The shear that lays the ray along one axis. `shearZ` is 0 until a triangle needs it.
  shearX: f64 = 0;
  shearY: f64 = 0;
  shearZ: f64 = 0;
  axisX: usize = 0;
  axisY: usize = 0;
  axisZ: usize = 0;

  @inline get origin(): Vec3 {
    return vec3In(this, offsetof<Ray>('originX'));
  }

  @inline get direction(): Vec3 {
    return vec3In(this, offsetof<Ray>('directionX'));
  }

  /** The direction is still to be set. */
  @inline startAt(origin: Vec3, tMin: f64): Ray {
    this.origin.copy(origin);
    this.tMin = tMin;
    this.tMax = FARTHEST_HIT;
    this.skipped = null;
    this.faceShift = 0;
    this.shearZ = 0;
    return this;
  }

  @inline at(t: f64): Vec3 {
    return this.origin.plusScaled(this.direction, t);
  }

  @inline spans(t: f64): bool {
    return <bool>(u32(t > this.tMin) & u32(t <= this.tMax));
  }

  @inline facesOf(shape: Shape): u32 {
    return <u32>shape.faces >> this.faceShift;
  }

  @inline prepareShear(): void {
    const axisZ = this.direction.dominantAxis();
    const axisX = nextAxis(axisZ);
    const axisY = nextAxis(axisX);
    this.axisX = axisX;
    this.axisY = axisY;
    this.axisZ = axisZ;
    this.shearZ = 1 / this.direction.along(axisZ);
    this.shearX = this.direction.along(axisX) * this.shearZ;
    this.shearY = this.direction.along(axisY) * this.shearZ;
  }
}

export function createRay(origin: Vec3, direction: Vec3, tMin: f64): Ray {
  const ray = borrow<Ray>().startAt(origin, tMin);
  ray.direction.copy(direction);
  return ray;
}
