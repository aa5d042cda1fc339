import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFormula } from '../../src/readers/povray/functions';
import { GRAMMAR } from '../../src/readers/povray/grammar';
import { Parser } from '../../src/readers/povray/language/parser';
import { Reading } from '../../src/readers/povray/language/reading';
import { startDraft } from '../../src/readers/povray/scene-draft';

function parsed(text, read) {
  return Reading.run(Buffer.from(`#version 3.7; ${text}`), { fileName: 'test.pov' }, (reading) =>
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
