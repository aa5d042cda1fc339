export { addGlow } from './monitor/glow';
export { borderBytes, lightTable, loadMapLine, pictureBytes, shapeMap } from './monitor/light-map';
export * from './monitor/row';
