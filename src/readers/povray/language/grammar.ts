import type { Parser } from './parser';
import type { Numeric, Value } from './values';

/** For each keyword, what to do once it has been taken. */
export type ItemTable<T> = Readonly<Record<string, (parser: Parser, target: T) => void>>;

/** What may stand at the top of a scene. Each reader starts after its keyword. */
export type Statements = Readonly<Record<string, (parser: Parser) => void>>;

/** What may follow `#declare Name =` or be a macro's argument. Each reader starts after its keyword. */
export type Declarations = Readonly<Record<string, (parser: Parser) => Value>>;

/** Functions and constants in expressions. Each reader starts after its keyword, so at any opening bracket. */
export type BuiltIns = Readonly<Record<string, (parser: Parser) => Numeric>>;

export interface Grammar {
  statements: ReadonlyMap<string, Statements[string]>;
  declarations: ReadonlyMap<string, Declarations[string]>;
  builtIns: ReadonlyMap<string, BuiltIns[string]>;
}
