import { linearFromSrgb } from '../picture/color-space';
import { FormatError, type Notify } from '../runtime/errors';
import type { Camera, Viewport } from '../scene/camera';
import type { Model } from '../scene/model';
import type { Scene } from '../scene/scene';
import { BLACK, type Rgb, type Vec3 } from '../scene/vector';
import { brightnessOf, readPanorama, scalePanorama, separateLamps } from './environment';
import { outermostPoints } from './extent';
import { chooseCamera, frame, THREE_QUARTER_VIEW, upVector, viewFrom } from './framing';
import { chequeredFloor, inPlastic } from './look-1987';
import { weakestGlow, withMaterials, withMeteredGlow } from './materials';
import { moveCamera } from './move-camera';
import type { StagingOptions } from './options';
import { recenter } from './recenter';
import { type Surroundings, sky1987, studio, withCameraLamp } from './sets';
import { isAmong, looksAwayFrom, orbitThatShows } from './viewpoint';

const DEFAULT_VIEWPORT: Viewport = { width: 640, height: 480 };
/** Low enough to show the horizon. */
const VIEW_OF_1987 = { orbit: { yaw: 32, pitch: 12 }, fov: 36 };
/** What a model's own lights are metered to. The surroundings add the rest. */
const METERED_LEVEL = 0.65;
/** In a room, traced bounces add more light than comes straight from the lamps. */
const METERED_LEVEL_WITH_BOUNCES = 0.25;

/** Gives a model whatever it lacks to be a scene: a camera, lights, surroundings and an exposure. */
export function stageModel(
  original: Model,
  viewport: Viewport = DEFAULT_VIEWPORT,
  options: StagingOptions = {},
  notify?: Notify,
): Scene {
  const { up: upAxis = original.upAxis, exposure, gi } = options;
  const is1987 = options.stage === '1987';
  const outermost = outermostPoints(original.shapes);
  if (outermost.length < 3) throw new FormatError('the model has no surfaces to draw');
  const { model, points } = recenter(original, outermost);

  const camera =
    ownCamera(model, points, viewport, options, notify) ?? framed(model, points, viewport, options);
  if (is1987 && model.lights.length > 0) notify?.("the stage's light replaces the model's own");
  const ownLights = is1987 ? [] : model.lights.filter(({ color }) => color.some((channel) => channel > 0));
  const set = options.env
    ? photographed(options.env, upAxis, exposure, ownLights.length === 0)
    : (is1987 ? sky1987 : studio)(camera, upAxis);
  const supplied = [
    ...(model.cameras.length === 0 ? ['a camera'] : []),
    ...(ownLights.length === 0 && !options.env && !is1987 ? ['lights'] : []),
  ];
  if (supplied.length > 0) notify?.(`the model is given ${supplied.join(' and ')}, which it lacks`);

  const shapes = exposure === undefined && !gi ? withMeteredGlow(model.shapes) : model.shapes;
  const isLitByGlow = gi && weakestGlow(shapes) < Infinity;
  const isInside = isAmong(camera.position, points);
  const level = gi && isInside ? METERED_LEVEL_WITH_BOUNCES : METERED_LEVEL;
  const needsLamp = isInside && !options.env && !isLitByGlow;
  const setLights = needsLamp ? withCameraLamp(set.lights, camera, level) : set.lights;
  return {
    size: { width: viewport.width, height: viewport.height },
    camera,
    shapes: is1987 ? [...withMaterials(shapes, inPlastic), chequeredFloor(points, upAxis)] : shapes,
    // A panorama's lamps stay in it where the model has lights, since all lights are metered alike.
    lights: ownLights.length > 0 ? ownLights : setLights,
    ambientLight: BLACK,
    background: options.background ? linear(options.background) : set.backdrop,
    shading: {
      model: 'physical',
      maxDepth: gi ? 32 : 8,
      cutoff: gi ? 0.002 : 0.01,
      environment: set.environment,
      ambience: gi ? 'traced' : is1987 ? 'flat' : 'occluded',
      exposure: 2 ** (exposure ?? 0),
      meteredLevel: ownLights.length > 0 && exposure === undefined ? level : undefined,
    },
    sampling: gi
      ? { kind: 'noise', least: 32, most: 256, tolerance: 0.01 }
      : { kind: 'noise', least: 8, most: 64, tolerance: 0.014 },
  };
}

function ownCamera(
  model: Model,
  points: Vec3[],
  viewport: Viewport,
  options: StagingOptions,
  notify?: Notify,
): Camera | undefined {
  const own = chooseCamera(model, options.camera);
  if (!own) return undefined;
  const sky = upVector(options.up ?? model.upAxis);
  const camera = moveCamera({ ...viewFrom(own, viewport), sky }, model.shapes, options);
  if (options.camera !== undefined || !looksAwayFrom(camera, points)) return camera;
  notify?.("the model's camera looks away from it, so it is framed anew; --camera 0 keeps that camera");
  return undefined;
}

function framed(model: Model, points: Vec3[], viewport: Viewport, options: StagingOptions): Camera {
  const { up: upAxis = model.upAxis, zoom } = options;
  const usual = options.stage === '1987' ? VIEW_OF_1987 : { orbit: THREE_QUARTER_VIEW, fov: undefined };
  const { orbit = orbitThatShows(model.shapes, upAxis, usual.orbit), fov = usual.fov } = options;
  return moveCamera(frame(points, upAxis, viewport, { orbit, fov }), [], { zoom });
}

function photographed(
  path: string,
  upAxis: 'y' | 'z',
  exposure: number | undefined,
  mayTakeLamps: boolean,
): Surroundings {
  const panorama = readPanorama(path, upAxis);
  const gain = exposure === undefined ? 1 / (brightnessOf(panorama) || 1) : 1;
  const environment = scalePanorama(panorama, gain);
  const lighting = mayTakeLamps ? separateLamps(environment) : { environment, lights: [] };
  return { ...lighting, backdrop: scalePanorama(panorama, gain * 2 ** (exposure ?? 0)) };
}

function linear([red, green, blue]: Rgb): Rgb {
  return [linearFromSrgb(red), linearFromSrgb(green), linearFromSrgb(blue)];
}
