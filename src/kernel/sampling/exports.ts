export { useEdgeSampler } from './edges';
export { useFixedSampler } from './fixed';
export { useGridSampler } from './grid';
export { useLensSampler } from './lens';
export { useNoiseSampler } from './noise';
export { setToneCurve } from './tone';
export { useVarianceSampler } from './variance';
