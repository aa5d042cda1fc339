import { Ambience, Recursion } from '../../kernel/shared/kinds';
import { LimitError, type Notify } from '../../runtime/errors';
import { irradianceOf, type Panorama } from '../../scene/panorama';
import type { Scene, Shading } from '../../scene/scene';
import type { Tracer } from '../tracer';
import { uploadCamera } from './camera';
import { checkView } from './check-view';
import { uploadLayeredShading } from './layered-shading';
import { uploadLights } from './lights';
import { uploadFog } from './media';
import { uploadAttribute } from './meshes';
import { linkPatterns } from './patterns-links';
import { uploadShapes } from './shapes';

/** Choices that change the picture. Each one that is given overrides the scene's own. */
export interface TraceSettings {
  /** Rays a pixel; 1 is the pixel's centre. */
  samples?: number;
  /** How far a channel must differ from a neighbour's for a pixel to get more rays. */
  antialias?: number | 'off';
  /** The eye ray counts as 1. */
  depth?: number;
  /** Rays that weigh less are not traced; 0 traces every ray down to `depth`. */
  cutoff?: number;
  seed?: number;
  /** Shows both sides of every shape. */
  twoSided?: boolean;
}

/** What the kernel's stack and scratch memory have room for. */
export const MAX_DEPTH: number = Recursion.Limit;

const AMBIENCES = { flat: Ambience.Flat, occluded: Ambience.Occluded, traced: Ambience.Traced };

/** All but the sampler, which lasts for one picture. */
export function uploadScene(
  tracer: Tracer,
  scene: Scene,
  settings: TraceSettings & { notify?: Notify },
): void {
  linkPatterns(tracer);
  const { api } = tracer;
  const { depth = scene.shading.maxDepth, cutoff = scene.shading.cutoff, seed = 0 } = settings;
  if (depth > MAX_DEPTH) throw new LimitError(`a depth of ${depth} is past the limit of ${MAX_DEPTH}`);
  checkView(scene);

  api.clearSurroundings();
  api.setPicture(scene.size.width, scene.size.height, seed);
  if ('rgb' in scene.background) api.setBackdrop(uploadPanorama(tracer, scene.background));
  else api.setBackground(...scene.background);
  api.setAmbientLight(...scene.ambientLight);
  uploadCamera(tracer, scene.camera);
  uploadLights(tracer, scene);
  uploadShading(tracer, { ...scene.shading, maxDepth: depth, cutoff });
  uploadShapes(
    tracer,
    scene.shapes,
    { twoSided: settings.twoSided, model: scene.shading.model },
    settings.notify,
  );
  if (scene.shading.model === 'layered') api.prepareLayeredShading();
}

function uploadPanorama(tracer: Tracer, panorama: Panorama): number {
  const { width, height, rgb, upAxis } = panorama;
  return tracer.once(panorama, () =>
    tracer.api.createPanorama(
      uploadAttribute(tracer, width * height, [rgb], 3),
      width,
      height,
      upAxis === 'z',
    ),
  );
}

function uploadShading(tracer: Tracer, shading: Shading): void {
  const { api } = tracer;
  switch (shading.model) {
    case 'whitted':
      api.useWhittedShading(shading.maxDepth, shading.cutoff);
      break;
    case 'physical': {
      const { maxDepth, cutoff, environment, ambience, exposure } = shading;
      const sharp = uploadPanorama(tracer, environment);
      const blurred = uploadPanorama(
        tracer,
        tracer.once(environment.rgb, () => irradianceOf(environment)),
      );
      api.usePhysicalShading(maxDepth, cutoff, sharp, blurred, AMBIENCES[ambience], exposure);
      break;
    }
    case 'media': {
      const { maxDepth, cutoff, nearestHit, airIndex, filtersShadows, fogs } = shading;
      api.useMediaShading(maxDepth, cutoff, nearestHit, airIndex, filtersShadows);
      for (const fog of fogs.toReversed()) uploadFog(tracer, fog);
      break;
    }
    case 'layered':
      uploadLayeredShading(tracer, shading);
      break;
    case 'distributed':
      api.useDistributedShading(shading.maxDepth, shading.cutoff, shading.nearestHit, shading.airIndex);
      for (const rayCount of shading.gatherCounts.toReversed()) api.prependGather(rayCount);
      if (shading.haze) api.setHaze(...shading.haze.color, shading.haze.distance);
      break;
  }
}
