import { OptionError } from '../runtime/errors';
import { aimCamera, type Camera } from '../scene/camera';
import { mat4, transformDirection } from '../scene/matrix';
import type { Shape } from '../scene/shape';
import { add, areParallel, cross, dot, length, scale, subtract, unit, type Vec3 } from '../scene/vector';
import { outermostPoints } from './extent';
import { radians, upVector } from './framing';
import type { CameraOptions } from './options';

/** Enough shapes to tell where a scene's subject is. */
const SHAPES_CONSULTED = 200;

/** Applies the camera options to the camera that a scene has. */
export function moveCamera(
  camera: Camera,
  shapes: readonly Shape[],
  { up, orbit, fov, zoom = 1 }: CameraOptions,
): Camera {
  let moved = up ? levelled(camera, upVector(up)) : camera;
  if (orbit) moved = orbited(moved, subjectDistance(moved, shapes), orbit.yaw, orbit.pitch);
  if (fov !== undefined && moved.isParallel)
    throw new OptionError('an orthographic camera has no --fov; --zoom works');
  const widening =
    fov === undefined ? 1 : (Math.tan(radians(fov) / 2) * length(moved.forward)) / length(moved.up);
  return { ...moved, right: scale(moved.right, widening / zoom), up: scale(moved.up, widening / zoom) };
}

function levelled(camera: Camera, sky: Vec3): Camera {
  if (areParallel(camera.forward, sky))
    throw new OptionError('the camera looks along the axis that --up names');
  const [width, height] = [camera.right, camera.up].map((side) => length(side) / length(camera.forward));
  return { ...camera, ...aimCamera(camera.position, camera.forward, sky, { width, height }) };
}

/** Turns the camera round the point that lies so far along its axis. */
function orbited(camera: Camera, distance: number, yaw: number, pitch: number): Camera {
  const turn = mat4.fromRotation(mat4.create(), radians(yaw), unit(camera.sky ?? camera.up));
  mat4.rotate(turn, turn, -radians(pitch), unit(cross(camera.forward, camera.up)));
  const toPivot = scale(unit(camera.forward), distance);
  const [forward, right, up, turned] = [camera.forward, camera.right, camera.up, toPivot].map((vector) =>
    transformDirection(turn, vector),
  );
  return { ...camera, forward, right, up, position: subtract(add(camera.position, toPivot), turned) };
}

/** The middle depth of the shapes ahead, which a wide floor or a sky does not sway. */
function subjectDistance({ position, forward }: Camera, shapes: readonly Shape[]): number {
  const step = Math.ceil(shapes.length / SHAPES_CONSULTED);
  const known = new Map();
  const depths = shapes
    .filter((_, index) => index % step === 0)
    .map((shape) =>
      outermostPoints([shape], known).map((point) => dot(subtract(point, position), unit(forward))),
    )
    .map((reaches) => (Math.min(...reaches) + Math.max(...reaches)) / 2)
    .filter((depth) => depth > 0)
    .sort((a, b) => a - b);
  return depths[Math.floor(depths.length / 2)] ?? 1;
}
