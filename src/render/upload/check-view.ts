import { OptionError } from '../../runtime/errors';
import type { Light } from '../../scene/light';
import type { Scene } from '../../scene/scene';
import { length, type Vec3 } from '../../scene/vector';
import { hasNaNField } from './check-shape';

const isBounded = (vector: Vec3): boolean => Number.isFinite(length(vector));
const hasDirection = (vector: Vec3): boolean => isBounded(vector) && length(vector) > 0;

/** Refuses a camera or a light that could only give a black picture, whichever language or program made it. */
export function checkView({ camera, lights }: Scene): void {
  const { position, forward, right, up, lens } = camera;
  if (!isBounded(position) || ![forward, right, up].every(hasDirection))
    throw new OptionError("the camera's position or directions are zero, too large, or not numbers");
  if (hasNaNField({ ...camera, ...lens }))
    throw new OptionError("the camera's lens, sky, near distance or axis point is not a number");
  if (lens && lens.halfSide !== 0 && lens.focusDistance === 0)
    throw new OptionError('the camera has an aperture, and its focal distance is 0');
  const faulty = lights.findIndex((light) => !isSound(light));
  if (faulty >= 0)
    throw new OptionError(
      `light ${faulty + 1} has no direction, or a position that is too large or not a number`,
    );
}

function isSound(light: Light): boolean {
  if (light.kind === 'directional') return hasDirection(light.direction);
  return (
    isBounded(light.position) && (light.kind === 'lamp' || !light.spot || hasDirection(light.spot.direction))
  );
}
