import { pointInDisc } from '../math/directions';
import { random, randomSigned } from '../math/random';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Pigment } from '../patterns/pigment';
import { Tint } from '../patterns/tint';
import { Ray } from '../ray';
import { world } from '../world';
import { Camera } from './camera';

const MOST_TRIES = 200;

/** See `Lens` in the scene model. */
@unmanaged
export class Lens {
  halfSide: f64 = 0;
  focusDistance: f64 = 0;
  isRound: bool = false;
  mask: Pigment | null = null;

  /** Restarts a ray from a random point of the lens. Its direction must reach just to the picture. */
  refract(ray: Ray, camera: Camera): void {
    const spot = this.randomSpot();
    const offset = camera.right
      .unit()
      .times(spot.x)
      .plusScaled(camera.up.unit(), spot.y)
      .times(this.halfSide);
    const toPicture = this.isRound ? camera.forward.length() : ray.direction.length();
    ray.origin.copy(ray.origin.plus(offset));
    ray.direction.copy(ray.direction.times(this.focusDistance / toPicture).minus(offset));
  }

  /** Both x and y are from −1 to 1. */
  private randomSpot(): Vec3 {
    const mask = this.mask;
    if (mask !== null) return spotIn(mask);
    return this.isRound ? pointInDisc(vec3(0, 0, 1)) : vec3(randomSigned(), randomSigned(), 0);
  }
}

/** Tries spots until one is kept, by its brightness. A dark mask ends up as a pinhole. */
function spotIn(mask: Pigment): Vec3 {
  const tint = borrow<Tint>();
  const spot = vec3(0, 0, 0);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const mark = markScratch();
    const isOpen = mask.colorAt(spot.set(random(), random(), 0), null, tint) && random() < tint.grey;
    releaseScratch(mark);
    if (isOpen) return spot.set(2 * spot.x - 1, 1 - 2 * spot.y, 0);
  }
  return spot.set(0, 0, 0);
}

export function setLens(halfSide: f64, focusDistance: f64, isRound: bool, mask: usize): void {
  const lens = create<Lens>();
  lens.halfSide = halfSide;
  lens.focusDistance = focusDistance;
  lens.isRound = isRound;
  lens.mask = changetype<Pigment>(mask);
  world.camera.lens = lens;
  world.camera.isPinhole = false;
}
