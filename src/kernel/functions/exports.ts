export { createContainer } from './container';
export { createFormula } from './formula';
export { addIsosurface } from './isosurface';
export * from './operators';
export { spendSteps } from './work';
