import { nextAxis, Vec3, vec3In } from './math/vec3';
import { borrowBytes } from './memory/scratch';
import { Surface } from './shading/surface';
import { Shape } from './shapes/shape';
import { Faces, Nesting, RayKind } from './shared/kinds';

export const FARTHEST_HIT: f64 = 1e30;
/** Hits whose distances differ by no more than this share are in one place. */
export const SAME_PLACE = 1e-10;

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
  /** Its `RayKind`, which says which of a shape's sets of faces applies. */
  faceShift: u32 = 0;

  /** It asks only whether an opaque shape is in the way. */
  stopsAtAnyHit: bool = false;

  /** The hit is on the back of a surface, so the ray leaves a solid there. */
  isExit: bool = false;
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

  /** After a hit on a compound shape: how many shapes lie within it on the way to the hit. They follow the ray. */
  trailLength: i32 = 0;

  /** Step 0 is the innermost shape. */
  @inline trail(step: i32): Shape {
    return load<Shape>(this.trailSlot(step));
  }

  /** Takes over the hit that another ray has made on a shape within a compound one. */
  takeHit(inner: Ray, shape: Shape, t: f64): void {
    const length = shape.isCompound ? inner.trailLength : 0;
    for (let step = 0; step < length; step++) store<Shape>(this.trailSlot(step), inner.trail(step));
    store<Shape>(this.trailSlot(length), shape);
    this.trailLength = length + 1;
    this.endAt(t, inner.isExit);
    this.u = inner.u;
    this.v = inner.v;
  }

  /** The innermost shape of a hit on `shape`. */
  @inline leafIn(shape: Shape): Shape {
    return shape.isCompound ? this.trail(0) : shape;
  }

  /** The first surface on the way from the innermost shape out to `shape`, which has one if they have none. */
  @inline surfaceIn(shape: Shape): Surface {
    let step = shape.isCompound ? 0 : this.trailLength;
    while (step < this.trailLength && this.trail(step).surface === null) step++;
    return changetype<Surface>((step < this.trailLength ? this.trail(step) : shape).surface);
  }

  /** Makes the ray look for the next hit after the one that it has. */
  @inline continuePast(clearance: f64): void {
    this.tMin = this.tMax + clearance;
    this.tMax = FARTHEST_HIT;
  }

  @inline private trailSlot(step: i32): usize {
    return changetype<usize>(this) + offsetof<Ray>() + <usize>step * sizeof<usize>();
  }

  @inline get origin(): Vec3 {
    return vec3In(this, offsetof<Ray>('originX'));
  }

  @inline get direction(): Vec3 {
    return vec3In(this, offsetof<Ray>('directionX'));
  }

  @inline startAt(origin: Vec3, tMin: f64): Ray {
    this.origin.copy(origin);
    this.tMin = tMin;
    this.tMax = FARTHEST_HIT;
    this.skipped = null;
    this.faceShift = RayKind.Image;
    this.stopsAtAnyHit = false;
    this.shearZ = 0;
    return this;
  }

  @inline at(t: f64): Vec3 {
    return this.origin.plusScaled(this.direction, t);
  }

  @inline spans(t: f64): bool {
    return <bool>(u32(t > this.tMin) & u32(t <= this.tMax));
  }

  @inline endAt(t: f64, isExit: bool): void {
    this.tMax = t;
    this.isExit = isExit;
  }

  /** Ends the ray at a surface, if that lies within its span and shows it this face. */
  @inline tryEndAt(shape: Shape, t: f64, isExit: bool): bool {
    const isHit = this.spans(t) && (this.facesOf(shape) & (isExit ? Faces.Back : Faces.Front)) !== 0;
    if (isHit) this.endAt(t, isExit);
    return isHit;
  }

  @inline facesOf(shape: Shape): u32 {
    return <u32>shape.faces >> this.faceShift;
  }

  @inline sees(shape: Shape): bool {
    return (this.facesOf(shape) & Faces.Both) !== 0;
  }

  /** A ray of the same line, span and kind, to search within a compound shape. */
  @inline twin(): Ray {
    const twin = createRay(this.origin, this.direction, this.tMin);
    twin.tMax = this.tMax;
    twin.faceShift = this.faceShift;
    return twin;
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

/** The direction is still to be set. */
export function startRay(origin: Vec3, tMin: f64): Ray {
  const bytes = offsetof<Ray>() + <usize>Nesting.Limit * sizeof<usize>();
  return changetype<Ray>(borrowBytes((bytes + 15) & ~15)).startAt(origin, tMin);
}

export function createRay(origin: Vec3, direction: Vec3, tMin: f64): Ray {
  const ray = startRay(origin, tMin);
  ray.direction.copy(direction);
  return ray;
}
