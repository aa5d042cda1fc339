import { linearFromSrgb } from '../picture/color-space';
import { FormatError, type Notify } from '../runtime/errors';
import type { Camera, Viewport } from '../scene/camera';
import type { Light } from '../scene/light';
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
import { type Surroundings, sky1987, studio, studioLights, withCameraLamp } from './sets';
import { isAmong, looksAwayFrom, orbitThatShows } from './viewpoint';

const DEFAULT_VIEWPORT: Viewport = { width: 640, height: 480 };
/** Low enough to show the horizon. */
const VIEW_OF_1987 = { orbit: { yaw: 32, pitch: 12 }, fov: 36 };
/** What a model's own lights are metered to. The surroundings add the rest. */
const METERED_LEVEL = 0.65;
/** In a room, traced bounces add more light than comes straight from the lamps. */
const METERED_LEVEL_WITH_BOUNCES = 0.25;

/** A camera, lights and surroundings that are chosen once, for all the poses of a model. */
export interface Stage {
  /** Whether the camera was made for the model, and is not its own. */
  isFramed: boolean;
  /** The points that the stage was set for, where they lie in its scenes. */
  points: Vec3[];
  /** A studio's lights go round with a camera that `turn` moves. */
  sceneOf: (pose: Model, turn?: (camera: Camera) => Camera) => Scene;
}

/** Gives a model whatever it lacks to be a scene: a camera, lights, surroundings and an exposure. */
export function stageModel(
  model: Model,
  viewport?: Viewport,
  options?: StagingOptions,
  notify?: Notify,
): Scene {
  return setStage(model, outermostPoints(model.shapes), viewport, options, notify).sceneOf(model);
}

/** `reach` is the outermost points of all that must be in view. */
export function setStage(
  original: Model,
  reach: Vec3[],
  viewport: Viewport = DEFAULT_VIEWPORT,
  options: StagingOptions = {},
  notify?: Notify,
): Stage {
  const { up: upAxis = original.upAxis, exposure, gi } = options;
  const is1987 = options.stage === '1987';
  if (reach.length < 3) throw new FormatError('the model has no surfaces to draw');
  const { model, points } = recenter(original, reach);

  const own = ownCamera(model, model, viewport, options);
  const isFramed = !own || (options.camera === undefined && looksAwayFrom(own, points));
  if (own && isFramed)
    notify?.("the model's camera looks away from it, so it is framed anew; --camera 0 keeps that camera");
  const camera = isFramed ? framed(model, points, viewport, options) : own;
  if (is1987 && model.lights.length > 0) notify?.("the stage's light replaces the model's own");
  const hasLights = !is1987 && shiningLights(model).length > 0;
  const isInStudio = !options.env && !is1987;
  const set = options.env
    ? photographed(options.env, upAxis, exposure, !hasLights)
    : (is1987 ? sky1987 : studio)(camera, upAxis);
  const supplied = [
    ...(model.cameras.length === 0 ? ['a camera'] : []),
    ...(!hasLights && isInStudio ? ['lights'] : []),
  ];
  if (supplied.length > 0) notify?.(`the model is given ${supplied.join(' and ')}, which it lacks`);

  const isLitByGlow = gi && weakestGlow(model.shapes) < Infinity;
  const isInside = isAmong(camera.position, points);
  const level = gi && isInside ? METERED_LEVEL_WITH_BOUNCES : METERED_LEVEL;
  const needsLamp = isInside && !options.env && !isLitByGlow;
  const steady: Omit<Scene, 'camera' | 'shapes' | 'lights'> = {
    size: { width: viewport.width, height: viewport.height },
    ambientLight: BLACK,
    background: options.background ? linear(options.background) : set.backdrop,
    shading: {
      model: 'physical',
      maxDepth: gi ? 32 : 8,
      cutoff: gi ? 0.002 : 0.01,
      environment: set.environment,
      ambience: gi ? 'traced' : is1987 ? 'flat' : 'occluded',
      exposure: 2 ** (exposure ?? 0),
      meteredLevel: hasLights && exposure === undefined ? level : undefined,
    },
    sampling: gi
      ? { kind: 'noise', least: 32, most: 256, tolerance: 0.01 }
      : { kind: 'noise', least: 8, most: 64, tolerance: 0.014 },
  };

  const sceneOf: Stage['sceneOf'] = (given, turn) => {
    const pose = given === original ? model : recenter(given, reach).model;
    const unturned = (!isFramed && pose !== model && ownCamera(pose, model, viewport, options)) || camera;
    const view = turn?.(unturned) ?? unturned;
    const shapes = exposure === undefined && !gi ? withMeteredGlow(pose.shapes) : pose.shapes;
    const lamps = turn && isInStudio ? studioLights(view, upAxis) : set.lights;
    const setLights = needsLamp ? withCameraLamp(lamps, view, level) : lamps;
    return {
      ...steady,
      camera: view,
      shapes: is1987 ? [...withMaterials(shapes, inPlastic), chequeredFloor(points, upAxis)] : shapes,
      // A panorama's lamps stay in it where the model has lights, since all lights are metered alike.
      lights: hasLights ? shiningLights(pose) : setLights,
    };
  };
  return { isFramed, points, sceneOf };
}

function shiningLights({ lights }: Model): Light[] {
  return lights.filter(({ color }) => color.some((channel) => channel > 0));
}

/** An orbit goes round the `subject`. */
function ownCamera(
  pose: Model,
  subject: Model,
  viewport: Viewport,
  options: StagingOptions,
): Camera | undefined {
  const own = chooseCamera(pose, options.camera);
  const sky = upVector(options.up ?? pose.upAxis);
  return own && moveCamera({ ...viewFrom(own, viewport), sky }, subject.shapes, options);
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
