import { createBeam } from '../bvh/beam';
import { Node } from '../bvh/node';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { keepVector } from '../patterns/kept';
import { Normal } from '../patterns/normal';
import { Ray, startRay } from '../ray';
import { world } from '../world';
import { Lens } from './lens';
import { Projection } from './projection';

/** See `Camera` in the scene model. */
@unmanaged
export class Camera {
  position!: Vec3;
  forward!: Vec3;
  right!: Vec3;
  up!: Vec3;
  /** Where `forward` meets the picture, in pixels. */
  axisX: f64 = 0;
  axisY: f64 = 0;
  rightPerPixel: f64 = 0;
  upPerPixel: f64 = 0;
  /** The near plane's distance, in lengths of `forward`. */
  nearShare: f64 = 0;
  /** All rays run along `forward`, from points of the picture. */
  isParallel: bool = false;
  /** The side of the patch that one sample stands for, at unit distance or, if parallel, at any. */
  sampleWidth: f64 = 0;
  lens: Lens | null = null;
  projection: Projection | null = null;
  ripple: Normal | null = null;
  /** Its rays run straight from `position` through a flat picture. */
  isPinhole: bool = false;

  @inline get hasOneOrigin(): bool {
    return !this.isParallel && this.lens === null;
  }

  /** From −1 to 1, if the axis is in the middle. */
  @inline acrossAt(x: f64): f64 {
    return (x - this.axisX) * this.rightPerPixel;
  }

  @inline upwardAt(y: f64): f64 {
    return (this.axisY - y) * this.upPerPixel;
  }

  /** Pixel (0, 0) covers x and y from 0 to 1, at the top left. */
  @inline toward(x: f64, y: f64): Vec3 {
    const across = this.acrossAt(x);
    const upward = this.upwardAt(y);
    return vec3(
      this.forward.x + this.right.x * across + this.up.x * upward,
      this.forward.y + this.right.y * across + this.up.y * upward,
      this.forward.z + this.right.z * across + this.up.z * upward,
    );
  }

  /** The part of the scene's tree that rays through a rectangle of the picture can meet. */
  treeWithin(left: f64, top: f64, right: f64, bottom: f64): Node {
    if (!this.isPinhole) return world.root;
    const beam = createBeam(this.position);
    beam.include(this.toward(left, top));
    beam.include(this.toward(right, top));
    beam.include(this.toward(left, bottom));
    beam.include(this.toward(right, bottom));
    return beam.narrow(world.root);
  }

  /** Where a curved picture shows nothing, the ray's `tMax` is negative. */
  @inline rayThrough(x: f64, y: f64): Ray {
    if (!this.isPinhole) return this.anyRayThrough(x, y);
    const toPicture = this.toward(x, y);
    const ray = startRay(this.position, 0);
    ray.direction.setUnit(toPicture.x, toPicture.y, toPicture.z);
    ray.tMin = this.nearShare * toPicture.dot(ray.direction);
    return ray;
  }

  @inline sampleWidthAt(distance: f64): f64 {
    return this.isParallel ? this.sampleWidth : this.sampleWidth * distance;
  }

  private anyRayThrough(x: f64, y: f64): Ray {
    const ray = startRay(this.position, 0);
    const projection = this.projection;
    if (projection !== null) projection.aim(ray, this, this.acrossAt(x), this.upwardAt(y));
    else if (this.isParallel) {
      ray.origin.copy(this.position.plus(this.toward(x, y)).minus(this.forward));
      ray.direction.copy(this.forward);
    } else ray.direction.copy(this.toward(x, y));
    ray.tMin = this.nearShare * ray.direction.length();
    const lens = this.lens;
    if (lens !== null) lens.refract(ray, this);
    ray.direction.copy(ray.direction.unit());
    const ripple = this.ripple;
    if (ripple !== null) ray.direction.copy(ripple.perturb(ray.direction, this.chartAt(x, y), null, null));
    return ray;
  }

  private chartAt(x: f64, y: f64): Vec3 {
    const projection = this.projection;
    if (projection !== null) return projection.chartAt(this.acrossAt(x), this.upwardAt(y));
    return vec3(this.acrossAt(x) / 2, this.upwardAt(y) / 2, 0);
  }
}

/** `vectors` holds position, forward, right and up. The picture's size must be set first. */
export function setCamera(
  vectors: usize,
  axisShareX: f64,
  axisShareY: f64,
  nearDistance: f64,
  isParallel: bool,
): void {
  const camera = create<Camera>();
  camera.position = keepVector(vectors, 0);
  camera.forward = keepVector(vectors, 1);
  camera.right = keepVector(vectors, 2);
  camera.up = keepVector(vectors, 3);
  camera.axisX = axisShareX * world.width;
  camera.axisY = axisShareY * world.height;
  camera.rightPerPixel = 2.0 / world.width;
  camera.upPerPixel = 2.0 / world.height;
  camera.nearShare = nearDistance / camera.forward.length();
  camera.isParallel = isParallel;
  camera.isPinhole = !isParallel;
  const pixelArea = camera.right.length() * camera.rightPerPixel * camera.up.length() * camera.upPerPixel;
  // Several samples share a pixel, and their spread does the rest of the filtering.
  camera.sampleWidth = sqrt(pixelArea) / 2 / (isParallel ? 1 : camera.forward.length());
  world.camera = camera;
}

export function setRipple(normal: usize): void {
  world.camera.ripple = changetype<Normal>(normal);
  world.camera.isPinhole = false;
}
