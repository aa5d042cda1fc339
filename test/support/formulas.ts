import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { readInFittingVersion } from '../../src/readers/povray/choose-version';
import { readFormula } from '../../src/readers/povray/functions';
import { GRAMMAR } from '../../src/readers/povray/grammar';
import { Parser } from '../../src/readers/povray/language/parser';
import { startDraft } from '../../src/readers/povray/scene-draft';
import { Evaluator } from '../../src/scene/formula/evaluate';
import { choice, operation, variable } from '../../src/scene/formula/formula';
import { OPERATORS } from '../../src/scene/formula/operators';

function parsed(text, read) {
  return readInFittingVersion(Buffer.from(`#version 3.7; ${text}`), { fileName: 'test.pov' }, (reading) =>
    read(new Parser(reading, GRAMMAR, startDraft)),
  );
}

/** The numbers that the expressions give, after the declarations. */
export function valuesOf(declarations, expressions) {
  return parsed(`${declarations}\n${expressions.map((text) => `(${text})`).join(',')}`, (parser) =>
    expressions.map(() => {
      const value = parser.float();
      parser.comma();
      return value;
    }),
  );
}

export function formulaOf(body, declarations = '') {
  return parsed(`${declarations}\n{ ${body} }`, (parser) => {
    parser.peek();
    return readFormula(parser);
  });
}

/** The same by Debian's `povray`. */
export function povrayValuesOf(declarations, expressions) {
  const folder = mkdtempSync(join(tmpdir(), 'retroray-'));
  try {
    const prints = expressions.map((text) => `#debug concat(str(${text}, 0, 12), "\\n")`);
    writeFileSync(join(folder, 'a.pov'), ['#version 3.7;', declarations, ...prints].join('\n'));
    execFileSync('povray', ['a.pov', '+W1', '+H1', '-D', '-F', '+WT1', '+GDa.txt'], {
      cwd: folder,
      stdio: 'ignore',
    });
    return readFileSync(join(folder, 'a.txt'), 'utf8').trim().split('\n').map(Number);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const { term: TERMS } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(variable(0), variable(1), variable(2), 0, 1, 2, -3, 0.5, 1.5, 0.3),
    fc
      .tuple(fc.constantFrom(...Object.keys(OPERATORS)), tie('term'), tie('term'))
      .map(([name, ...terms]) => operation(name, ...terms.slice(0, OPERATORS[name].length))),
    fc.tuple(tie('term'), tie('term'), tie('term')).map((terms) => choice(...terms)),
  ),
}));

/** The value, and whether it and all on the way to it are of a modest size. */
export function interpreted(body, point) {
  const evaluator = new Evaluator({ sample: () => Number.NaN });
  const valueOfTerm = (term) => evaluator.valueOf({ parameterCount: 3, body: term }, point);
  const partsOf = (term) =>
    term.kind === 'choice' ? [term.test, term.ifNegative, term.otherwise] : (term.operands ?? []);
  const isTame = (term) => Math.abs(valueOfTerm(term)) < 1e4 && partsOf(term).every(isTame);
  return { value: valueOfTerm(body), isTame: isTame(body) };
}
