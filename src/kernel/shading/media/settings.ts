import { world } from '../../world';
import { Shading, ShadingModel, useShading } from '../shading';
import { Fog } from './fog';

/** A weight, a cosine or a length below this counts as none. */
export const NEGLIGIBLE: f32 = 1e-5;

/** See `MediaShading` in the scene model. */
@unmanaged
export class MediaShading extends Shading {
  airIndex: f64 = 0;
  fogs: Fog | null = null;
  filtersShadows: bool = false;
}

export function mediaSettings(): MediaShading {
  return changetype<MediaShading>(world.shading);
}

/** Comes before the materials and fogs. */
export function useMediaShading(
  maxDepth: i32,
  cutoff: f32,
  nearestHit: f64,
  airIndex: f64,
  filtersShadows: bool,
): void {
  const shading = useShading<MediaShading>(ShadingModel.Media, maxDepth, cutoff);
  shading.nearestHit = nearestHit;
  shading.airIndex = airIndex;
  shading.filtersShadows = filtersShadows;
}
