import type { Size } from '../../picture/framebuffer';
import { OptionError } from '../../runtime/errors';
import type { DirectionalLight, PointLight } from '../../scene/light';
import type { Scene } from '../../scene/scene';
import { unit } from '../../scene/vector';
import type { Tracer, TracerApi } from '../tracer';
import { uploadLamps } from './layered-lamps';

const NO_FADING = -1;
const METER_POINTS_A_SIDE = 48;
/** Of the lit points in view, this share is made no brighter than the metered level. */
const METERED_SHARE = 0.9;

export function uploadLights(tracer: Tracer, { lights, shading }: Scene): void {
  const takesLamps = shading.model === 'layered';
  if (lights.some(({ kind }) => (kind === 'lamp') !== takesLamps))
    throw new OptionError('lamps and the layered shading model go only with each other');
  const lamps = lights.filter((light) => light.kind === 'lamp');
  if (takesLamps) uploadLamps(tracer, lamps, shading.hasSharpShadows);
  for (const light of lights) if (light.kind !== 'lamp') uploadLight(tracer, light);
}

function uploadLight(tracer: Tracer, light: DirectionalLight | PointLight): void {
  if (light.kind === 'point') uploadPointLight(tracer, light);
  else tracer.api.addDirectionalLight(...light.color, ...unit(light.direction), light.radius ?? 0);
  if (light.isShadowless) tracer.api.makeShadowless();
}

function uploadPointLight(tracer: Tracer, light: PointLight): void {
  const { api } = tracer;
  const { radius = 0, reach = NO_FADING, range = 0, spot, patch } = light;
  api.addPointLight(...light.color, ...light.position, radius, reach, range);
  if (spot) api.makeSpot(...unit(spot.direction), Math.cos(spot.innerAngle), Math.cos(spot.outerAngle));
  if (spot?.exponent !== undefined) api.focusSpot(spot.exponent);
  if (patch) api.spreadLight(tracer.stage(patch.flat()));
}

/**
 * The factor by which all lights must be scaled to make a well-lit white surface in view as bright as `level`. Measuring the
 * light that arrives, not what leaves, keeps dark things dark.
 */
export function meterLights(api: TracerApi, { width, height }: Size, level: number): number {
  const readings = Float32Array.from({ length: METER_POINTS_A_SIDE ** 2 }, (_, i) => {
    const [column, row] = [i % METER_POINTS_A_SIDE, Math.floor(i / METER_POINTS_A_SIDE)];
    return api.illuminationThrough(
      ((column + 0.5) * width) / METER_POINTS_A_SIDE,
      ((row + 0.5) * height) / METER_POINTS_A_SIDE,
    );
  });
  const lit = readings.filter((reading) => reading > 0 && reading < Infinity).sort();
  return lit.length > 0 ? level / lit[Math.floor(lit.length * METERED_SHARE)] : 1;
}
