import type { BounceLight } from '../scene/layered/shading';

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
