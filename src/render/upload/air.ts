import type { Air, Atmosphere, Haze, Rainbow, Sky } from '../../scene/layered/air';
import type { Tracer } from '../tracer';
import { uploadMarching, uploadMedia, uploadPhase, uploadPigments } from './fillings';
import { patternsOf } from './patterns';

/** Comes after the shading model. Clear air is left out, and so costs nothing. */
export function uploadAir(tracer: Tracer, air: Air): void {
  const parts = [
    air.fogs.reduce((next, fog) => uploadHaze(tracer, fog, next), 0),
    air.rainbows.reduce((next, rainbow) => uploadRainbow(tracer, rainbow, next), 0),
    uploadMedia(tracer, air.media),
    air.atmosphere ? uploadAtmosphere(tracer, air.atmosphere) : 0,
    air.sky ? uploadSky(tracer, air.sky) : 0,
  ] as const;
  if (parts.some((address) => address !== 0))
    tracer.api.setAir(...parts, air.skyDistance, air.dimsFilteredLight);
}

function uploadHaze(tracer: Tracer, { color, distance, ground, patches }: Haze, next: number): number {
  const { api } = tracer;
  const haze = api.createHaze(...color, distance, next);
  if (ground) api.groundHaze(haze, ...ground.up, ground.level, ground.height);
  if (patches)
    api.stirHaze(haze, patternsOf(tracer).turbulence(patches.turbulence, patches.generator), patches.depth);
  return haze;
}

function uploadRainbow(tracer: Tracer, rainbow: Rainbow, next: number): number {
  const { axis, up, innerAngle, width, fadeAngle, endAngle, distance, jitter } = rainbow;
  const colors = patternsOf(tracer).colorMap(rainbow.colors);
  const vectors = tracer.stage([...axis, ...up]);
  return tracer.api.createRainbow(
    vectors,
    innerAngle,
    width,
    fadeAngle,
    endAngle,
    distance,
    jitter,
    colors,
    next,
  );
}

function uploadAtmosphere(tracer: Tracer, { color, distance, phase, marching }: Atmosphere): number {
  const { api } = tracer;
  return api.createAtmosphere(...color, distance, uploadPhase(api, phase), uploadMarching(api, marching));
}

function uploadSky(tracer: Tracer, { layers, emission, keepsFilterApart }: Sky): number {
  return tracer.api.createSkySphere(uploadPigments(tracer, layers), ...emission, keepsFilterApart);
}
