import type { Declarations } from '../language/grammar';
import { readFunction } from './read-function';
import { readSpline } from './read-spline';

export { readFormula } from './read-function';

export const DECLARATIONS: Declarations = {
  function: (parser) => ({ kind: 'function', value: readFunction(parser) }),
  spline: (parser) => ({ kind: 'spline', value: readSpline(parser) }),
};
