import * as air from './air';
import * as camera from './camera';
import * as functions from './functions';
import { BUILT_INS } from './language/built-ins';
import { DIRECTIVES } from './language/directives';
import type { BuiltIns, Declarations, Grammar, Statements } from './language/grammar';
import type { Parser } from './language/parser';
import { readTransformBody } from './language/transforms';
import * as lighting from './lighting';
import * as materials from './materials';
import * as objects from './objects';
import * as patterns from './patterns';
import { RENDER_IDENTIFIERS } from './render-identifiers';

/** Before 3.0, these needed no `#`. */
const withoutHash = (word: string) => (parser: Parser) => DIRECTIVES[word](parser, parser.lexer.start);

const language = {
  STATEMENTS: {
    declare: withoutHash('declare'),
    include: withoutHash('include'),
    version: withoutHash('version'),
  },
  DECLARATIONS: {
    transform: (parser: Parser) => ({ kind: 'transform' as const, value: readTransformBody(parser) }),
  },
  BUILT_INS: { ...BUILT_INS, ...RENDER_IDENTIFIERS },
};

interface Part {
  STATEMENTS?: Statements;
  DECLARATIONS?: Declarations;
  BUILT_INS?: BuiltIns;
}

const PARTS: Part[] = [language, objects, functions, patterns, materials, lighting, air, camera];

export const GRAMMAR: Grammar = {
  statements: new Map(PARTS.flatMap((part) => Object.entries(part.STATEMENTS ?? {}))),
  declarations: new Map(PARTS.flatMap((part) => Object.entries(part.DECLARATIONS ?? {}))),
  builtIns: new Map(PARTS.flatMap((part) => Object.entries(part.BUILT_INS ?? {}))),
};
