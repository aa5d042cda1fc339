import { Ambience } from '../../shared/kinds';
import { Panorama } from '../../textures/panorama';
import { world } from '../../world';
import { Shading, ShadingModel, useShading } from '../shading';

@unmanaged
class PhysicalShading extends Shading {
  environment!: Panorama;
  /** What the environment makes of a white, matt surface, by the direction that it faces. */
  irradiance!: Panorama;
  ambience: Ambience = Ambience.Flat;
  exposure: f32 = 0;
}

export function settings(): PhysicalShading {
  return changetype<PhysicalShading>(world.shading);
}

export function usePhysicalShading(
  maxDepth: i32,
  cutoff: f32,
  environment: usize,
  irradiance: usize,
  ambience: Ambience,
  exposure: f32,
): void {
  const shading = useShading<PhysicalShading>(ShadingModel.Physical, maxDepth, cutoff);
  shading.environment = changetype<Panorama>(environment);
  shading.irradiance = changetype<Panorama>(irradiance);
  shading.ambience = ambience;
  shading.exposure = exposure;
}
