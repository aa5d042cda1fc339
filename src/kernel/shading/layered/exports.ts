export { setBounceGathering, useBounceLight } from './bounce/settings';
export { createFinish, setFilm, setFinishColors, setHighlights, setReflectionCurve } from './finish';
export { createInterior, setInteriorFade } from './interior';
export { createLayeredMaterial, placeMaterial, setLocalLamps } from './material';
export { prepareLayeredShading, prepareMaterial } from './prepare';
export { setFilmLight, setTransportRules, useLayeredShading } from './settings';
export { createLayer, createPatternedTexture, createStack } from './texture';
