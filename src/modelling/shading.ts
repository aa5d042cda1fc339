import type { BounceLight, LayeredShading } from '../scene/layered/shading';

/** Colours are the monitor's own values, as they were on the machines that the pictures are for. */
export const SHADING: LayeredShading = {
  model: 'layered',
  maxDepth: 8,
  cutoff: 1 / 255,
  nearestHit: 1e-5,
  rules: {
    layersTint: true,
    weighsFilter: false,
    straightRaysAreFree: true,
    bendsInOverlaps: false,
    tintsTrappedRays: false,
    bumpsFacingNormal: true,
    filmMultiplies: true,
  },
  wavelengths: [0.7, 0.52, 0.48],
  filmNoise: 2,
  air: { fogs: [], rainbows: [], media: [], skyDistance: 2e10, dimsFilteredLight: false },
};

export const BOUNCE_LIGHT: BounceLight = {
  feeds: 'diffuse',
  rayCount: 128,
  bounces: 2,
  brightness: 1,
  greyness: 0,
  spacing: 0.3,
  reach: [0.015, 0.2],
  brightestRay: 4,
  cutoff: 0.01,
  followsBumps: false,
  seesAir: false,
};
