import type { Declarations, Statements } from '../language/grammar';
import { FIGURE_READERS } from './readers';

export { BUILT_INS } from './built-ins';

export const STATEMENTS: Statements = Object.fromEntries(
  Array.from(FIGURE_READERS, ([word, read]) => [
    word,
    (parser) => parser.draft.objects.assembly.add(read(parser)),
  ]),
);

export const DECLARATIONS: Declarations = Object.fromEntries(
  Array.from(FIGURE_READERS, ([word, read]) => [word, (parser) => ({ kind: 'object', value: read(parser) })]),
);
