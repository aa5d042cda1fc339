import type { Size } from '../picture/framebuffer';
import { ModelError } from '../runtime/errors';
import { type Bounds, isEmpty, NOWHERE } from '../scene/bounds';
import { aimCamera, type Camera } from '../scene/camera';
import { add, areParallel, length, scale, subtract, unit, type Vec3 } from '../scene/vector';
import * as check from './check';

export interface CameraOptions {
  /** Default: in front, above and a little to the right, from where all can be seen. */
  position?: Vec3;
  /** The point that it looks at. Default: the middle of the scene. */
  focus?: Vec3;
  /** The focal length in millimetres, for film whose longer side is 36 mm. Default: 50. */
  lens?: number;
  /** Default: +z, or +y for a view along z. */
  up?: Vec3;
}

const HALF_FILM = 18;
const USUAL_SIDE: Vec3 = [0.35, -1, 0.45];

export function cameraOf(
  options: CameraOptions,
  size: Size,
  findBounds: () => Bounds,
): { camera: Camera; focusDistance: number } {
  const checks = { position: check.vector, focus: check.vector, lens: check.positive, up: check.direction };
  const { lens = 50, ...given } = check.options('camera', options, checks);
  const perPixel = HALF_FILM / lens / Math.max(size.width, size.height);
  const halfView = { width: size.width * perPixel, height: size.height * perPixel };
  const bounds = given.focus && given.position ? NOWHERE : findBounds();
  const { focus = middleOf(bounds) } = given;
  const { position = viewpointFor(bounds, focus, Math.min(halfView.width, halfView.height)) } = given;
  const sight = subtract(focus, position);
  if (length(sight) === 0) throw new ModelError('camera: its position and its focus are the same point');
  const { up = areParallel(sight, [0, 0, 1]) ? [0, 1, 0] : [0, 0, 1] } = given;
  if (areParallel(sight, up)) throw new ModelError('camera: up lies along the line of sight');
  return { camera: aimCamera(position, sight, up, halfView), focusDistance: length(sight) };
}

export function middleOf(bounds: Bounds): Vec3 {
  return isEmpty(bounds) ? [0, 0, 0] : scale(add(bounds.min, bounds.max), 0.5);
}

function viewpointFor(bounds: Bounds, focus: Vec3, tangent: number): Vec3 {
  const radius = isEmpty(bounds)
    ? 1
    : length(subtract(bounds.max, bounds.min)) / 2 + length(subtract(middleOf(bounds), focus));
  return add(focus, scale(unit(USUAL_SIDE), radius / Math.sin(Math.atan(tangent))));
}
