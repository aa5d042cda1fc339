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
export {
  addDirectionalLight,
  addPointLight,
  focusSpot,
  makeShadowless,
  makeSpot,
  scaleLights,
  spreadLight,
} from './lights/light';
export { findRoots } from './math/polynomial';
export { allocate } from './memory/arena';
export { distanceToHit, illuminationThrough } from './probe';
export { useEdgeSampler } from './sampling/edges';
export { useFixedSampler } from './sampling/fixed';
export { useGridSampler } from './sampling/grid';
export { useNoiseSampler } from './sampling/noise';
export { useVarianceSampler } from './sampling/variance';
export { prependGather, setHaze, useDistributedShading } from './shading/distributed';
export { createMaterial, setGlow, setTransmission } from './shading/material';
export { prependDeck, prependEvenFog, prependMist } from './shading/media/fog';
export { createMediaMaterial } from './shading/media/material';
export { useMediaShading } from './shading/media/settings';
export {
  createPhysicalMaterial,
  setBaseColor,
  setEmissive,
  setSolid,
  setSpecular,
  setTexture,
} from './shading/physical/material';
export { usePhysicalShading } from './shading/physical/transport';
export { setShadowTransmission } from './shading/surface';
export { useWhittedShading } from './shading/whitted';
export { addBlob } from './shapes/blob';
export { addBox } from './shapes/box';
export { addCombination } from './shapes/combination';
export { addCone } from './shapes/cone';
export { addFractal } from './shapes/fractal';
export { addInstance } from './shapes/instance';
export { addPlane } from './shapes/plane';
export { addPolygon } from './shapes/polygon';
export { addRing } from './shapes/ring';
export { addSphere } from './shapes/sphere';
export { addTorus } from './shapes/torus';
export { addMesh } from './shapes/triangle';
export { allocateAttribute, createVertices, fillAttribute, normalizeAttribute } from './shapes/vertices';
export { createHeight, createSnow } from './textures/altitude';
export { createFuzz, createPebbles, createRipples } from './textures/bump';
export { createBrick, createChecker } from './textures/cells';
export { createImage } from './textures/image';
export { createImageTexture } from './textures/image-texture';
export { createFractalNoise, createLattice } from './textures/lattice-noise';
export { createMapping } from './textures/mapping';
export { createPaintStop, createPatternPaint, createPlainPaint } from './textures/paint';
export { createPanorama } from './textures/panorama';
export { prependRetouch } from './textures/retouch/apply';
export { createGloss, createNoiseBump, createWind } from './textures/retouch/bumps';
export { createCloud, createSky } from './textures/retouch/clouds';
export { createBlotch, createCheckerInlay, createStripe } from './textures/retouch/inlays';
export { createPicture } from './textures/retouch/picture';
export { createMarble, createMottle, createStrata, createWood } from './textures/retouch/tints';
export { createVeins, createWaveNoise } from './textures/wave-patterns';
export { createWave } from './textures/waves';
export { setAmbientLight, setBackdrop, setBackground, setPicture, setShapes } from './world';
