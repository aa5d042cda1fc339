import { randomSigned } from '../math/random';
import { Vec3, vec3At } from '../math/vec3';
import { allocate, create } from '../memory/arena';
import { createRay, Ray } from '../ray';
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
  lensHalfSide: f64 = 0;
  focusDistance: f64 = 0;

  /** Pixel (0, 0) covers x and y from 0 to 1, at the top left. */
  @inline rayThrough(x: f64, y: f64): Ray {
    const toPicture = this.forward
      .plusScaled(this.right, (x - this.axisX) * this.rightPerPixel)
      .plusScaled(this.up, (this.axisY - y) * this.upPerPixel);
    const length = toPicture.length();
    const direction = toPicture.times(1 / length);
    const tMin = this.nearShare * length;
    if (this.lensHalfSide > 0) return this.rayThroughLens(direction, tMin);
    return createRay(this.position, direction, tMin);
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
export function setCamera(vectors: usize, axisShareX: f64, axisShareY: f64, nearDistance: f64): void {
  const kept = allocate(VECTORS_BYTES);
  memory.copy(kept, vectors, VECTORS_BYTES);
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
  world.camera = camera;
}

export function setLens(halfSide: f64, focusDistance: f64): void {
  world.camera.lensHalfSide = halfSide;
  world.camera.focusDistance = focusDistance;
}
