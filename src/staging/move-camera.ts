import { OptionError } from '../runtime/errors';
import { aimCamera, type Camera, halfViewOf, isLeftHanded, widenCamera } from '../scene/camera';
import { mat4, transformDirection } from '../scene/matrix';
import type { Shape } from '../scene/shape';
import {
  add,
  areParallel,
  cross,
  dot,
  length,
  radians,
  scale,
  subtract,
  unit,
  type Vec3,
} from '../scene/vector';
import { outermostPoints } from './extent';
import { frame, upVector } from './framing';
import type { CameraOptions } from './options';

/** Enough shapes to tell where a scene's subject is. */
const SHAPES_CONSULTED = 200;
/** Near enough, over most of a dome's picture. */
const DOME_RADIANS_PER_RADIUS = 1.41;

/** Applies the camera options to the camera that a scene has. */
export function moveCamera(
  camera: Camera,
  shapes: readonly Shape[],
  { up, orbit, fov, zoom = 1 }: CameraOptions,
): Camera {
  let moved = up ? levelled(camera, upVector(up)) : camera;
  if (orbit) moved = orbited(moved, subjectDistance(moved, shapes), orbit.yaw, orbit.pitch);
  const widening = fov === undefined ? 1 : wideningTo(moved, radians(fov) / 2);
  return widenCamera(moved, widening / zoom, widening / zoom);
}

/** A new camera that has all the points in view, with the picture's shape and the handedness of an old one. */
export function reframe(
  camera: Camera,
  points: readonly Vec3[],
  upAxis: 'y' | 'z',
  options: CameraOptions,
): Camera {
  if (!isLeftHanded(camera)) return frame(points, upAxis, halfViewOf(camera), options);
  const mirror = ([x, y, z]: Vec3): Vec3 => (upAxis === 'y' ? [x, y, -z] : [x, -y, z]);
  const framed = frame(points.map(mirror), upAxis, halfViewOf(camera), options);
  const [position, forward, right, up] = [framed.position, framed.forward, framed.right, framed.up].map(
    mirror,
  );
  return { position, forward, right, up, sky: framed.sky && mirror(framed.sky) };
}

function wideningTo(camera: Camera, halfAngle: number): number {
  const { forward, up, isParallel, projection } = camera;
  if (isParallel) throw new OptionError('an orthographic camera has no --fov; --zoom works');
  const slope = Math.tan(halfAngle) * length(forward);
  if (!projection || projection.kind === 'uprightCylinder') return slope / halfViewOf(camera).height;
  const y = Math.atan2(Math.sin(halfAngle) * length(forward), Math.cos(halfAngle) * length(up));
  return y / (projection.kind === 'dome' ? DOME_RADIANS_PER_RADIUS : 1) / projection.span[1];
}

function levelled(camera: Camera, sky: Vec3): Camera {
  const { position, forward, right, up } = camera;
  if (areParallel(forward, sky)) throw new OptionError('the camera looks along the axis that --up names');
  const width = isLeftHanded(camera) ? -length(right) : length(right);
  return { ...camera, ...aimCamera(position, forward, sky, { width, height: length(up) }), forward };
}

/** Turns the camera round the point that lies so far along its axis. */
export function orbited(camera: Camera, distance: number, yaw: number, pitch: number): Camera {
  const rightward = isLeftHanded(camera) ? -yaw : yaw;
  const turn = mat4.create();
  mat4.rotate(turn, turn, radians(rightward), unit(camera.sky ?? camera.up));
  mat4.rotate(turn, turn, -radians(pitch), unit(cross(camera.forward, camera.up)));
  const toPivot = scale(unit(camera.forward), distance);
  const [forward, right, up, turned] = [camera.forward, camera.right, camera.up, toPivot].map((vector) =>
    transformDirection(turn, vector),
  );
  return { ...camera, forward, right, up, position: subtract(add(camera.position, toPivot), turned) };
}

/** The middle depth of the shapes ahead, which a wide floor or a sky does not sway. */
export function subjectDistance({ position, forward }: Camera, shapes: readonly Shape[]): number {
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
