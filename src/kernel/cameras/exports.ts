export { setCamera, setRipple } from './camera';
export { setLens } from './lens';
export { setProjection } from './projection';
