export { useEdgeSampler } from './edges';
export { useFixedSampler } from './fixed';
export { useGridSampler } from './grid';
export { useNoiseSampler } from './noise';
export { useVarianceSampler } from './variance';
