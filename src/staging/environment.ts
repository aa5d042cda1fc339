// A photographed panorama as a scene's surroundings.
import { readFileSync } from 'node:fs';
import { decodeHdr } from '../formats/hdr';
import { withoutMacBinary } from '../formats/mac-binary';
import { FormatError } from '../runtime/errors';
import { asFileError } from '../runtime/source';
import type { DirectionalLight } from '../scene/light';
import { irradianceOf, type Panorama, shrinkPanorama, texelOf } from '../scene/panorama';
import { add, dot, type Rgb, scale, unit, type Vec3 } from '../scene/vector';

/** Reflections need no more detail than this. */
const LIGHTING_WIDTH = 512;
/** A texel this many times brighter than the best-lit white surface would make speckles. */
const BRIGHTEST_TEXEL = 4;
const MOST_LAMPS = 8;
/** One lamp gathers what lies within about 25° of its brightest texel. */
const LAMP_COSINE = 0.9;

export function readPanorama(path: string, upAxis: Panorama['upAxis']): Panorama {
  try {
    return { ...decodeHdr(withoutMacBinary(readFileSync(path))), upAxis };
  } catch (error) {
    throw error instanceof FormatError
      ? new FormatError(`${path}: ${error.message}`)
      : asFileError(path, error);
  }
}

/** How bright the panorama makes the best-lit white surface. */
export function brightnessOf(panorama: Panorama): number {
  return irradianceOf(panorama).rgb.reduce((most, light) => Math.max(most, light), 0);
}

export function scalePanorama(panorama: Panorama, factor: number): Panorama {
  return { ...panorama, rgb: panorama.rgb.map((light) => light * factor) };
}

/** Takes suns and lamps out of a panorama as lights. Rays find lights without noise, and these cast real shadows. */
export function separateLamps(panorama: Panorama): { environment: Panorama; lights: DirectionalLight[] } {
  const environment = shrinkPanorama(panorama, LIGHTING_WIDTH);
  const { rgb } = environment;
  const limit = BRIGHTEST_TEXEL * brightnessOf(environment);
  const peakOf = (index: number): number => Math.max(rgb[index * 3], rgb[index * 3 + 1], rgb[index * 3 + 2]);
  let glaring = Array.from({ length: rgb.length / 3 }, (_, index) => index)
    .filter((index) => peakOf(index) > limit)
    .map((index) => ({ index, peak: peakOf(index), ...texelOf(environment, index) }))
    .sort((a, b) => b.peak - a.peak);

  const lights: DirectionalLight[] = [];
  while (glaring.length > 0 && lights.length < MOST_LAMPS) {
    const isInLamp = ({ direction }: { direction: Vec3 }): boolean =>
      dot(direction, glaring[0].direction) > LAMP_COSINE;
    let color: Rgb = [0, 0, 0];
    let direction: Vec3 = [0, 0, 0];
    let solidAngle = 0;
    for (const texel of glaring.filter(isInLamp)) {
      const light = rgb.subarray(texel.index * 3, texel.index * 3 + 3);
      const taken = 1 - limit / texel.peak;
      color = add(color, scale([light[0], light[1], light[2]], taken * 4 * Math.PI * texel.share));
      direction = add(direction, scale(texel.direction, taken * texel.peak * texel.share));
      solidAngle += 4 * Math.PI * texel.share;
      light.set(light.map((channel) => channel * (1 - taken)));
    }
    lights.push({
      kind: 'directional',
      color,
      direction: unit(direction),
      radius: Math.sqrt(solidAngle / Math.PI),
    });
    glaring = glaring.filter((texel) => !isInLamp(texel));
  }
  return { environment, lights };
}
