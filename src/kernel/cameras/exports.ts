export { setCamera } from './camera';
export { setLens } from './lens';
export { setProjection } from './projection';
