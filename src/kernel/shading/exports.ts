export { prependGather, setHaze, useDistributedShading } from './distributed';
export * from './layered/exports';
export { createMaterial, setGlow, setTransmission } from './material';
export { prependDeck, prependEvenFog, prependMist } from './media/fog';
export { createMediaMaterial } from './media/material';
export { useMediaShading } from './media/settings';
export {
  createPhysicalMaterial,
  setBaseColor,
  setEmissive,
  setSolid,
  setSpecular,
  setTexture,
} from './physical/material';
export { usePhysicalShading } from './physical/settings';
export { setShadowTransmission } from './surface';
export { useWhittedShading } from './whitted';
