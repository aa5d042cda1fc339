// The surroundings that a model is put in.
import type { Camera } from '../scene/camera';
import type { Light } from '../scene/light';
import { type Panorama, paintPanorama } from '../scene/panorama';
import { add, cross, dot, type Rgb, scale, unit, type Vec3 } from '../scene/vector';
import { upVector } from './framing';

export interface Surroundings {
  /** What lights the model, and what it mirrors. */
  environment: Panorama;
  /** What the camera sees behind it. */
  backdrop: Panorama;
  /** For a model that brings none. */
  lights: Light[];
}

type Gradient = [rise: number, color: Rgb][];

/** A direction as the photographer sees it: to the right, up, and back from the model. */
function beside(camera: Camera, up: Vec3, [right, rise, back]: Vec3): Vec3 {
  const towardCamera = cross(camera.right, up);
  const level = unit(dot(towardCamera, towardCamera) > 0 ? towardCamera : scale(camera.forward, -1));
  // From below, the lights go below too.
  const side = dot(unit(camera.forward), up) > 0.5 ? -1 : 1;
  return unit(add(add(scale(cross(up, level), right), scale(up, rise * side)), scale(level, back)));
}

function colorAt(gradient: Gradient, rise: number): Rgb {
  const upper = Math.max(
    1,
    gradient.findIndex(([at]) => at >= rise),
  );
  const [[from, below], [to, above]] = [gradient[upper - 1], gradient[upper]];
  return add(scale(below, (to - rise) / (to - from)), scale(above, (rise - from) / (to - from)));
}

function gradientSky(gradient: Gradient, upAxis: 'y' | 'z'): Panorama {
  return paintPanorama({ width: 1, height: 256, upAxis }, (direction) =>
    colorAt(gradient, dot(direction, upVector(upAxis))),
  );
}

const STUDIO_WALLS: Gradient = [
  [-1, [0.2, 0.19, 0.18]],
  [-0.06, [0.12, 0.12, 0.13]],
  [0.06, [0.34, 0.35, 0.38]],
  [1, [0.44, 0.45, 0.48]],
];
const STUDIO_BACKDROP: Gradient = [
  [-1, [0.03, 0.035, 0.05]],
  [-0.6, [0.035, 0.042, 0.065]],
  [0, [0.16, 0.2, 0.3]],
  [1, [0.2, 0.25, 0.36]],
];
/** Where each soft box stands, how bright it is, and the cosine of its angular radius. */
const SOFT_BOXES: [place: Vec3, light: number, cosine: number][] = [
  [[1, 0.3, 0.55], 1.3, 0.93],
  [[0, 1, -0.1], 1.2, 0.92],
  [[-1, 0.15, -0.5], 0.9, 0.95],
];

/** A warm key light, a cool one from behind for the edges, and soft boxes for the fill and for metal to mirror. */
export function studio(camera: Camera, upAxis: 'y' | 'z'): Surroundings {
  const up = upVector(upAxis);
  const boxes = SOFT_BOXES.map(([place, light, cosine]) => ({
    axis: beside(camera, up, place),
    light,
    cosine,
  }));
  const environment = paintPanorama({ width: 96, height: 48, upAxis }, (direction) => {
    const within = ({ axis, cosine }: (typeof boxes)[number]): number =>
      Math.min(1, Math.max(0, (dot(direction, axis) - cosine) * 40));
    const boxLight = boxes.reduce((sum, box) => sum + box.light * within(box), 0);
    return add(colorAt(STUDIO_WALLS, dot(direction, up)), [boxLight, boxLight, boxLight]);
  });
  return {
    environment,
    backdrop: gradientSky(STUDIO_BACKDROP, upAxis),
    lights: studioLights(camera, upAxis),
  };
}

export function studioLights(camera: Camera, upAxis: 'y' | 'z'): Light[] {
  const up = upVector(upAxis);
  return [
    {
      kind: 'directional',
      color: [2, 1.9, 1.72],
      direction: beside(camera, up, [-0.65, 0.8, 0.8]),
      radius: 0.16,
    },
    {
      kind: 'directional',
      color: [0.8, 0.9, 1.1],
      direction: beside(camera, up, [0.75, 0.45, -0.8]),
      radius: 0.2,
    },
  ];
}

const CAMERA_LAMP: Rgb = [2.15, 2.1, 1.9];

/** A set's lights stand outside a room, so a camera within one carries a lamp, and they are dimmed to make up. */
export function withCameraLamp(lights: readonly Light[], { position }: Camera, level: number): Light[] {
  const dimmed = lights.map((light) => ({ ...light, color: scale(light.color, 0.7) }));
  return [...dimmed, { kind: 'point', color: scale(CAMERA_LAMP, level), position }];
}

const SKY_OF_1987: Gradient = [
  [-1, [0.25, 0.25, 0.25]],
  [-0.02, [0.6, 0.55, 0.6]],
  [0, [0.8, 0.7, 0.75]],
  [0.06, [0.3, 0.42, 0.85]],
  [0.25, [0.05, 0.13, 0.6]],
  [1, [0.02, 0.05, 0.35]],
];

/** One hard light under a blue sky. */
export function sky1987(camera: Camera, upAxis: 'y' | 'z'): Surroundings {
  const backdrop = gradientSky(SKY_OF_1987, upAxis);
  const environment = { ...backdrop, rgb: backdrop.rgb.map((light) => 0.14 + 0.3 * light) };
  const direction = beside(camera, upVector(upAxis), [-0.7, 1, 0.7]);
  return { environment, backdrop, lights: [{ kind: 'directional', color: [2.6, 2.55, 2.4], direction }] };
}
