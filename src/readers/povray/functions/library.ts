// Reads the text in which the internal functions are written: a function's grammar, and also
// - `name = term;` before the result, which names a term;
// - `loop(counter, first, last, a = start, b = start: next a, next b)`, which gives the last `a`.
import { call, type Formula, type Term } from '../../../scene/formula/formula';
import { TermReader, type Tokens } from './terms';

/** A signature such as `f(x, y)`, and the body. */
export type Definition = readonly [signature: string, body: string];

const TOKEN = /[\d.]+(?:e-?\d+)?|\w+|[<>!]=|\S/g;

/** Each definition is read when it is first asked for. */
export class Library {
  private readonly definitions: Map<string, Definition>;

  constructor(
    definitions: readonly Definition[],
    private readonly formulas: Map<string, Formula>,
  ) {
    this.definitions = new Map(definitions.map((definition) => [namesIn(definition[0])[0], definition]));
  }

  formula(name: string): Formula {
    const formula = this.formulas.get(name) ?? this.read(this.definitions.get(name) as Definition);
    this.formulas.set(name, formula);
    return formula;
  }

  read([signature, body]: Definition): Formula {
    const parameters = namesIn(signature).slice(1);
    return { parameterCount: parameters.length, body: new BodyReader(this, body, parameters).body() };
  }
}

export function namesIn(signature: string): string[] {
  return signature.match(/\w+/g) ?? [];
}

class TextTokens implements Tokens {
  private readonly words: string[];
  private place = 0;

  constructor(text: string) {
    this.words = text.match(TOKEN) ?? [];
  }

  get word(): string {
    return this.words[this.place] ?? '';
  }

  get identifier(): string {
    return this.word;
  }

  get isAtAssignment(): boolean {
    return this.words[this.place + 1] === '=';
  }

  advance(): void {
    this.place++;
  }

  accept(word: string): boolean {
    if (this.word !== word) return false;
    this.advance();
    return true;
  }

  expect(word: string): void {
    if (!this.accept(word)) this.expected(word);
  }

  expected(what: string): never {
    this.fail(`expected ${what}`);
  }

  fail(problem: string): never {
    throw new Error(`${problem} at token ${this.place} of ${this.words.join(' ')}`);
  }
}

class BodyReader extends TermReader<TextTokens> {
  private readonly named = new Map<string, Term>();

  constructor(
    private readonly library: Library,
    text: string,
    parameters: readonly string[],
  ) {
    super(new TextTokens(text), parameters);
  }

  body(): Term {
    while (this.tokens.isAtAssignment) {
      this.named.set(...this.assignment());
      this.tokens.expect(';');
    }
    const body = this.term();
    this.tokens.expect('');
    return body;
  }

  protected leaf(): Term {
    const { word } = this.tokens;
    const slot = this.named.has(word) ? undefined : this.slot(word);
    if (slot !== undefined) return slot;
    this.tokens.advance();
    if (/^\d/.test(word)) return Number(word);
    if (word === 'loop') return this.loop(() => this.runningValues());
    return this.named.get(word) ?? this.callOf(word);
  }

  private callOf(name: string): Term {
    const formula = this.library.formula(name);
    return call(formula, this.operands(name, formula.parameterCount));
  }

  private assignment(): [name: string, term: Term] {
    const name = this.newName();
    this.tokens.expect('=');
    return [name, this.term()];
  }

  private runningValues(): { starts: Term[]; steps: Term[] } {
    const assignments = [];
    while (this.tokens.accept(',')) assignments.push(this.assignment());
    this.tokens.expect(':');
    this.slots.push(...assignments.map(([name]) => name));
    const steps = assignments.map((_, index) => (index === 0 ? this.term() : this.afterComma()));
    return { starts: assignments.map(([, start]) => start), steps };
  }
}
