import type { BuiltIns, Declarations, Statements } from '../language/grammar';

export const STATEMENTS: Statements = {};
export const DECLARATIONS: Declarations = {};
export const BUILT_INS: BuiltIns = {};
