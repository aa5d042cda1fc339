export { createBlendMap } from './blend-map';
export { createBricks, createCubes } from './blocks';
export { createCrackle, createFacets } from './crackle';
export { createField, turnBumps } from './field';
export { createGradient, createQuilt } from './geometric';
export { createGoldenTiling, createPiece, prependPart, prependPieceTile } from './golden-tiling';
export { createGradientNoise } from './gradient-noise';
export { createGrain } from './grains';
export { createImageMap, setImageUse } from './image-map';
export { keepTransform } from './kept';
export { createNoise } from './noise';
export { createKnot, createNormal } from './normal';
export { createOrbits } from './orbit';
export { createPatterned } from './patterned';
export { createPigment, createPlainPigment } from './pigment';
export { probeNormal, probePigment, probeTurbulence } from './probe';
export { createRings } from './ripples';
export { createScatter } from './scatter';
export { createSlope } from './slopes';
export { createSource } from './source';
export { createTexels } from './texels';
export { addTile, createTiling } from './tiling';
export { createTurbulence } from './turbulence';
export { createVoxels } from './voxels';
export {
  prependBlackHole,
  prependRepeatWarp,
  prependTransformWarp,
  prependTurbulenceWarp,
  prependWrapping,
} from './warp';
