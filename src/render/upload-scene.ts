import { LimitError } from '../runtime/errors';
import type { Camera } from '../scene/camera';
import type { Light } from '../scene/light';
import type { Sampling, Scene, Shading } from '../scene/scene';
import { unit } from '../scene/vector';
import type { Tracer, TracerApi } from './tracer';
import { uploadShapes } from './upload-shapes';

/** Choices that change the picture. Each one that is given overrides the scene's own. */
export interface TraceSettings {
  /** Rays a pixel; 1 is the pixel's centre. */
  samples?: number;
  /** The eye ray counts as 1. */
  depth?: number;
  /** Rays that weigh less are not traced; 0 traces every ray down to `depth`. */
  cutoff?: number;
  seed?: number;
  /** Shows both sides of every shape. */
  twoSided?: boolean;
}

/** What the kernel's stack and scratch memory have room for. */
export const MAX_DEPTH = 256;

const NO_FADING = -1;

export function uploadScene(tracer: Tracer, scene: Scene, settings: TraceSettings): void {
  const { api } = tracer;
  const { samples, depth = scene.shading.maxDepth, cutoff = scene.shading.cutoff, seed = 0 } = settings;
  if (depth > MAX_DEPTH) throw new LimitError(`a depth of ${depth} is past the limit of ${MAX_DEPTH}`);

  api.setPicture(scene.size.width, scene.size.height, seed);
  api.setBackground(...scene.background);
  api.setAmbientLight(...scene.ambientLight);
  uploadCamera(tracer, scene.camera);
  for (const light of scene.lights) uploadLight(api, light);
  uploadShading(api, { ...scene.shading, maxDepth: depth, cutoff });
  uploadSampling(api, samples === undefined ? scene.sampling : { kind: 'fixed', count: samples });
  uploadShapes(tracer, scene.shapes, settings.twoSided);
}

function uploadCamera(tracer: Tracer, camera: Camera): void {
  const { position, forward, right, up, axisPoint = [0.5, 0.5], nearDistance = 0, lens } = camera;
  tracer.api.setCamera(tracer.stage([...position, ...forward, ...right, ...up]), ...axisPoint, nearDistance);
  if (lens) tracer.api.setLens(lens.halfSide, lens.focusDistance);
}

function uploadLight(api: TracerApi, light: Light): void {
  if (light.kind === 'directional') api.addDirectionalLight(...light.color, ...unit(light.direction));
  else api.addPointLight(...light.color, ...light.position, light.radius ?? 0, light.reach ?? NO_FADING);
}

function uploadShading(api: TracerApi, shading: Shading): void {
  switch (shading.model) {
    case 'whitted':
      api.useWhittedShading(shading.maxDepth, shading.cutoff);
      break;
    case 'distributed':
      api.useDistributedShading(shading.maxDepth, shading.cutoff, shading.nearestHit, shading.airIndex);
      for (const rayCount of shading.gatherCounts.toReversed()) api.prependGather(rayCount);
      if (shading.haze) api.setHaze(...shading.haze.color, shading.haze.distance);
      break;
  }
}

function uploadSampling(api: TracerApi, sampling: Sampling): void {
  switch (sampling.kind) {
    case 'fixed':
      api.useFixedSampler(sampling.count);
      break;
    case 'edges':
      api.useEdgeSampler(sampling.contrast);
      break;
    case 'variance':
      api.useVarianceSampler(sampling.batchSize, sampling.threshold, sampling.showsEffort);
      break;
  }
}
