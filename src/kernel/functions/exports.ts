export { createContainer } from './container';
export { createFormula, formulaValueAt } from './formula';
export { addIsosurface } from './isosurface';
export * from './operators';
export * from './samples';
export { spendSteps, stepsSpent } from './work';
