// The tracer's exports. The host builds a scene by calling them, so that every memory layout is known only here.

export { beginGroup, endGroup } from './bvh/group';
export { setCamera, setLens } from './cameras/camera';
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
export { addDirectionalLight, addPointLight } from './lights/light';
export { allocate } from './memory/arena';
export { distanceToHit } from './probe';
export { useEdgeSampler } from './sampling/edges';
export { useFixedSampler } from './sampling/fixed';
export { useVarianceSampler } from './sampling/variance';
export { prependGather, setHaze, useDistributedShading } from './shading/distributed';
export { createMaterial, setGlow, setShadowTransmission, setTransmission } from './shading/material';
export { useWhittedShading } from './shading/whitted';
export { addCone } from './shapes/cone';
export { addFractal } from './shapes/fractal';
export { addPolygon } from './shapes/polygon';
export { addRing } from './shapes/ring';
export { addSphere } from './shapes/sphere';
export { addMesh } from './shapes/triangle';
export { createVertices } from './shapes/vertices';
export { createHeight, createSnow } from './textures/altitude';
export { createFuzz, createPebbles, createRipples } from './textures/bump';
export { createBrick, createChecker } from './textures/cells';
export { createPaintStop, createPatternPaint, createPlainPaint } from './textures/paint';
export { createVeins, createWaveNoise } from './textures/wave-patterns';
export { createWave } from './textures/waves';
export { setAmbientLight, setBackground, setPicture, setRoot } from './world';
