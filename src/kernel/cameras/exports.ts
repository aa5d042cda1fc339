export { setCamera, setLens } from './camera';
