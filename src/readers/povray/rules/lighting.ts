import type { TransportRules } from '../../../scene/layered/shading';
import type { Rgb } from '../../../scene/vector';
import type { Edition } from './edition';

const ORIGINAL_BEAM = { radius: 0.35, falloff: 0.35, tightness: 10 };

export const lightingRules = ({ version, isOriginal }: Edition) => ({
  transport: {
    layersTint: !isOriginal,
    weighsFilter: isOriginal || version < 3.7,
    straightRaysAreFree: !isOriginal,
    bendsInOverlaps: isOriginal,
    tintsTrappedRays: isOriginal,
    bumpsFacingNormal: !isOriginal,
    filmMultiplies: !isOriginal,
  } satisfies TransportRules,
  nearestHit: isOriginal ? 1e-6 : 1e-4,
  wavelengths: (isOriginal ? [0.25, 0.18, 0.14] : [0.7, 0.52, 0.48]) as Rgb,
  spotDefaults: isOriginal ? ORIGINAL_BEAM : { radius: 30, falloff: 45, tightness: 0 },
  cylinderDefaults: isOriginal ? ORIGINAL_BEAM : { radius: 0.75, falloff: 1, tightness: 0 },
  /** A cylinder light's rays are parallel, and it fades between its radius and its falloff, not within its radius. */
  cylindersAreParallel: !isOriginal,
  /** Where a spot's falloff is less than its radius, it ends at the falloff. */
  falloffEndsSpot: isOriginal,
  /** `assumed_gamma` is matched to a monitor of this gamma. Without one, the picture is encoded as sRGB. */
  displayGamma: isOriginal ? 2.2 : undefined,
  unstatedGamma: !isOriginal && version >= 3.7 ? 1 : undefined,
  lastGammaCounts: isOriginal,
  backgroundTransmitDarkens: !isOriginal && version >= 3.7,
  /** Radiosity takes more than a block to switch it on, and then it multiplies the ambient light. */
  radiosityFeedsAmbient: isOriginal,
  radiosityEndsAmbient: !isOriginal && version >= 3.7,
  radiosityDefaults: isOriginal
    ? { count: 100, errorBound: 0.4, greyness: 0.5, bounces: 1 }
    : { count: 35, errorBound: 1.8, greyness: 0, bounces: 2 },
});
