import { createBeam } from '../bvh/beam';
import { Node } from '../bvh/node';
import { randomSigned } from '../math/random';
import { Vec3, vec3, vec3At } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { createRay, Ray, startRay } from '../ray';
import { world } from '../world';

const VECTORS_BYTES: usize = 4 * offsetof<Vec3>();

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
  lensHalfSide: f64 = 0;
  focusDistance: f64 = 0;

  /** Pixel (0, 0) covers x and y from 0 to 1, at the top left. */
  @inline toward(x: f64, y: f64): Vec3 {
    const across = (x - this.axisX) * this.rightPerPixel;
    const upward = (this.axisY - y) * this.upPerPixel;
    return vec3(
      this.forward.x + this.right.x * across + this.up.x * upward,
      this.forward.y + this.right.y * across + this.up.y * upward,
      this.forward.z + this.right.z * across + this.up.z * upward,
    );
  }

  /** The part of the scene's tree that rays through a rectangle of the picture can meet. */
  treeWithin(left: f64, top: f64, right: f64, bottom: f64): Node {
    if (this.lensHalfSide > 0 || this.isParallel) return world.root;
    const beam = createBeam(this.position);
    beam.include(this.toward(left, top));
    beam.include(this.toward(right, top));
    beam.include(this.toward(left, bottom));
    beam.include(this.toward(right, bottom));
    return beam.narrow(world.root);
  }

  @inline rayThrough(x: f64, y: f64): Ray {
    const toPicture = this.toward(x, y);
    if (this.isParallel) return this.parallelRay(toPicture);
    const ray = startRay(this.position, 0);
    ray.direction.setUnit(toPicture.x, toPicture.y, toPicture.z);
    ray.tMin = this.nearShare * toPicture.dot(ray.direction);
    return this.lensHalfSide > 0 ? this.rayThroughLens(ray.direction, ray.tMin) : ray;
  }

  @inline sampleWidthAt(distance: f64): f64 {
    return this.isParallel ? this.sampleWidth : this.sampleWidth * distance;
  }

  parallelRay(toPicture: Vec3): Ray {
    const origin = this.position.plus(toPicture).minus(this.forward);
    return createRay(origin, this.forward.unit(), this.nearShare * this.forward.length());
  }

  rayThroughLens(direction: Vec3, tMin: f64): Ray {
    const onUnitLens = this.right.unit().times(randomSigned()).plusScaled(this.up.unit(), randomSigned());
    const offset = onUnitLens.times(this.lensHalfSide);
    return createRay(
      this.position.plus(offset),
      direction.times(this.focusDistance).minus(offset).unit(),
      tMin,
    );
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
  const kept = keep(vectors, VECTORS_BYTES);
  const camera = create<Camera>();
  camera.position = vec3At(kept, 0);
  camera.forward = vec3At(kept, 1);
  camera.right = vec3At(kept, 2);
  camera.up = vec3At(kept, 3);
  camera.axisX = axisShareX * world.width;
  camera.axisY = axisShareY * world.height;
  camera.rightPerPixel = 2.0 / world.width;
  camera.upPerPixel = 2.0 / world.height;
  camera.nearShare = nearDistance / camera.forward.length();
  camera.isParallel = isParallel;
  const pixelArea = camera.right.length() * camera.rightPerPixel * camera.up.length() * camera.upPerPixel;
  // Several samples share a pixel, and their spread does the rest of the filtering.
  camera.sampleWidth = sqrt(pixelArea) / 2 / (isParallel ? 1 : camera.forward.length());
  world.camera = camera;
}

export function setLens(halfSide: f64, focusDistance: f64): void {
  world.camera.lensHalfSide = halfSide;
  world.camera.focusDistance = focusDistance;
}
