import type { BuiltIns, Declarations, Statements } from '../language/grammar';
import { readFunction } from './read-function';
import { readSpline } from './read-spline';

export { readFormula } from './read-function';

export const STATEMENTS: Statements = {};
export const DECLARATIONS: Declarations = {
  function: (parser) => ({ kind: 'function', value: readFunction(parser) }),
  spline: (parser) => ({ kind: 'spline', value: readSpline(parser) }),
};
export const BUILT_INS: BuiltIns = {};
