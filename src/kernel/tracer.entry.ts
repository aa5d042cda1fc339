// The tracer's exports. The host builds a scene by calling them, so that every memory layout is known only here.

export * from './air/exports';
export { beginGroup, endGroup } from './bvh/group';
export * from './cameras/exports';
export * from './functions/exports';
export {
  allocateScratch,
  bandProgress,
  createJob,
  joinJob,
  pictureAddress,
  setBand,
  setSpacing,
  startThread,
  total,
  traceNextTile,
} from './job';
export * from './lights/exports';
export { allocate, arenaMark, rewindArena } from './memory/arena';
export * from './patterns/exports';
export { illuminationThrough } from './probe';
export * from './raster/exports';
export * from './sampling/exports';
export * from './shading/exports';
export * from './shapes/exports';
export * from './shapes/free-form/exports';
export * from './textures/exports';
export {
  clearSurroundings,
  clearWorld,
  setAmbientLight,
  setBackdrop,
  setBackground,
  setPicture,
  setShapes,
} from './world';
