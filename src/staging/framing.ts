import { OptionError } from '../runtime/errors';
import { aimCamera, type Camera, fitCamera, type Viewport } from '../scene/camera';
import type { Model, ModelCamera } from '../scene/model';
import { add, radians, scale, subtract, unit, type Vec3 } from '../scene/vector';
import { rangeAlong } from './extent';
import type { CameraOptions } from './options';

export type Orbit = NonNullable<CameraOptions['orbit']>;

export const THREE_QUARTER_VIEW = { yaw: 32, pitch: 18 };
const DEFAULT_FOV = 28;
/** The share of the picture's width or height that the model fills. */
const FILL = 0.86;

export function upVector(axis: 'y' | 'z'): Vec3 {
  return axis === 'y' ? [0, 1, 0] : [0, 0, 1];
}

/** The model's camera that the option names; the first if there is no option. */
export function chooseCamera({ cameras }: Pick<Model, 'cameras'>, name?: string): ModelCamera | undefined {
  if (name === undefined) return cameras.at(0);
  const chosen =
    cameras.find((camera) => camera.name === name) ??
    (/^\d+$/.test(name) ? cameras[Number(name)] : undefined);
  if (chosen || name === 'auto') return chosen;
  const known = cameras.map((camera, index) =>
    camera.name ? `${index} ${JSON.stringify(camera.name)}` : `${index}`,
  );
  throw new OptionError(`there is no camera '${name}': the choices are ${[...known, 'auto'].join(', ')}`);
}

export function viewFrom(camera: ModelCamera, viewport: Viewport): Camera {
  const { position, forward, up, halfHeight, isOrthographic, nearDistance } = camera;
  const pixelAspect = viewport.pixelAspect ?? 1;
  const width = camera.halfWidth ?? (halfHeight * viewport.width * pixelAspect) / viewport.height;
  const aimed = aimCamera(position, forward, up, { width, height: halfHeight });
  return fitCamera({ ...aimed, nearDistance, isParallel: isOrthographic }, { ...viewport, pixelAspect });
}

export function towardViewer(orbit: Orbit, upAxis: 'y' | 'z'): Vec3 {
  const [yaw, pitch] = [radians(orbit.yaw), radians(orbit.pitch)];
  const level: Vec3 = upAxis === 'y' ? [Math.sin(yaw), 0, Math.cos(yaw)] : [Math.sin(yaw), -Math.cos(yaw), 0];
  return add(scale(level, Math.cos(pitch)), scale(upVector(upAxis), Math.sin(pitch)));
}

/** A camera that has all the points in view, centred. Unturned, it looks at the model's front: along −z, or +y. */
export function frame(
  points: readonly Vec3[],
  upAxis: 'y' | 'z',
  viewport: Viewport,
  options: CameraOptions,
): Camera {
  const { orbit = THREE_QUARTER_VIEW, fov = DEFAULT_FOV } = options;
  const forward = scale(towardViewer(orbit, upAxis), -1);
  const up = towardViewer({ ...orbit, pitch: orbit.pitch + 90 }, upAxis);
  const height = Math.tan(radians(fov) / 2);
  const width = (height * viewport.width * (viewport.pixelAspect ?? 1)) / viewport.height;
  const camera = aimCamera([0, 0, 0], forward, up, { width, height });

  // Each pair of the view's sides is slid in until both touch a point; the farther of their two apexes sees all.
  const [across, down] = [[camera.right, width] as const, [camera.up, height] as const].map(
    ([side, half]) => {
      const slope = scale(forward, half * FILL);
      const { max } = rangeAlong(points, subtract(unit(side), slope));
      const { min } = rangeAlong(points, add(unit(side), slope));
      return { middle: scale(unit(side), (max + min) / 2), depth: (min - max) / (2 * half * FILL) };
    },
  );
  return {
    ...camera,
    position: add(add(across.middle, down.middle), scale(forward, Math.min(across.depth, down.depth))),
  };
}
