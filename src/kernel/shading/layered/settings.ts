import { rgb } from '../../math/color';
import { world } from '../../world';
import { Shading, ShadingModel, useShading } from '../shading';
import { BounceLight } from './bounce/settings';

/** See `LayeredShading` and `TransportRules` in the scene model. */
@unmanaged
export class LayeredShading extends Shading {
  wavelengths: v128 = f32x4.splat(0);
  /** The `Turbulence` that varies a film's thickness. */
  filmTurbulence: usize = 0;
  bounce: BounceLight | null = null;
  /** All light is ambient or from bare lamps, and no shadow ray has to take its surfaces in order. */
  hasSimpleLight: bool = false;
  layersTint: bool = false;
  weighsFilter: bool = false;
  straightRaysAreFree: bool = false;
  bendsInOverlaps: bool = false;
  tintsTrappedRays: bool = false;
  bumpsFacingNormal: bool = false;
  filmMultiplies: bool = false;
}

export function layeredShading(): LayeredShading {
  return changetype<LayeredShading>(world.shading);
}

export function useLayeredShading(maxDepth: i32, cutoff: f32, nearestHit: f64): void {
  useShading<LayeredShading>(ShadingModel.Layered, maxDepth, cutoff).nearestHit = nearestHit;
}

export function setTransportRules(
  layersTint: bool,
  weighsFilter: bool,
  straightRaysAreFree: bool,
  bendsInOverlaps: bool,
  tintsTrappedRays: bool,
  bumpsFacingNormal: bool,
  filmMultiplies: bool,
): void {
  const shading = layeredShading();
  shading.layersTint = layersTint;
  shading.weighsFilter = weighsFilter;
  shading.straightRaysAreFree = straightRaysAreFree;
  shading.bendsInOverlaps = bendsInOverlaps;
  shading.tintsTrappedRays = tintsTrappedRays;
  shading.bumpsFacingNormal = bumpsFacingNormal;
  shading.filmMultiplies = filmMultiplies;
}

export function setFilmLight(red: f32, green: f32, blue: f32, turbulence: usize): void {
  layeredShading().wavelengths = rgb(red, green, blue);
  layeredShading().filmTurbulence = turbulence;
}
