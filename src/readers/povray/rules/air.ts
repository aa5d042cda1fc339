import type { Edition } from './edition';

export const airRules = ({ version, isOriginal }: Edition) => ({
  skyDistance: isOriginal ? 1e7 : 2e10,
  skyKeepsFilterApart: version < 3.7,
  airDimsFilteredLight: isOriginal,
  mediaAreSampledAdaptively: version >= 3.5,
});
