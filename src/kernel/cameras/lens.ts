import { pointInDisc } from '../math/directions';
import { randomSigned } from '../math/random';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { Ray } from '../ray';
import { world } from '../world';
import { Camera } from './camera';

/** See `Lens` in the scene model. */
@unmanaged
export class Lens {
  halfSide: f64 = 0;
  focusDistance: f64 = 0;
  isRound: bool = false;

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
    return this.isRound ? pointInDisc(vec3(0, 0, 1)) : vec3(randomSigned(), randomSigned(), 0);
  }
}

export function setLens(halfSide: f64, focusDistance: f64, isRound: bool): void {
  const lens = create<Lens>();
  lens.halfSide = halfSide;
  lens.focusDistance = focusDistance;
  lens.isRound = isRound;
  world.camera.lens = lens;
  world.camera.isPinhole = false;
}
