export {
  addDirectionalLight,
  addPointLight,
  focusSpot,
  makeShadowless,
  makeSpot,
  scaleLights,
  spreadLight,
} from './light';
