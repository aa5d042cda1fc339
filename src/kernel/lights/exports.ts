export { createArea } from './area';
export {
  createLamp,
  prependLamp,
  setGlobalLamps,
  setLampAperture,
  setLampArea,
  setLampBeam,
  setLampFade,
} from './lamp';
export {
  addDirectionalLight,
  addPointLight,
  focusSpot,
  makeShadowless,
  makeSpot,
  scaleLights,
  spreadLight,
} from './light';
