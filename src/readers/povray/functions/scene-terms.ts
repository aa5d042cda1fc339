import { call, type Formula, operation, type Term } from '../../../scene/formula/formula';
import { GRAY_WEIGHTS, MEMBERS } from '../language/expressions';
import type { Parser } from '../language/parser';
import { Token } from '../language/token-stream';
import { valueOfKind } from '../language/values';
import { RENDER_IDENTIFIERS } from '../render-identifiers';
import { TermReader } from './terms';

const POINT = ['x', 'y', 'z'];
/** These keywords are always parameters, and u and v are other names for x and y. */
const COORDINATES: Readonly<Record<string, string>> = { x: 'x', y: 'y', z: 'z', u: 'x', v: 'y' };

/** Members that mix a colour's red, green and blue. `hf` reads red and green as one 16-bit height. */
const MIXTURES = new Map<string, readonly number[]>([
  ['gray', GRAY_WEIGHTS],
  ['grey', GRAY_WEIGHTS],
  ['hf', [0.996093, 0.996093 / 255]],
]);

/** Reads a list of names in brackets, if one comes next. */
export function readParameters(parser: Parser): string[] | undefined {
  if (!parser.accept('(')) return undefined;
  const names: string[] = [];
  do {
    const name = parameterNameAt(parser) ?? parser.expected("a parameter's name");
    if (names.includes(name)) parser.fail(`the parameter '${name}' is named twice`);
    names.push(name);
    parser.advance();
    parser.comma();
  } while (!parser.accept(')'));
  return names;
}

/** Reads an expression with no braces round it. */
export function readFormulaBody(parser: Parser, parameters: readonly string[] = POINT): Formula {
  return { parameterCount: parameters.length, body: new SceneTermReader(parser, parameters).term() };
}

function parameterNameAt(parser: Parser): string | undefined {
  return parser.identifier ?? COORDINATES[parser.word];
}

class SceneTermReader extends TermReader<Parser> {
  protected leaf(): Term {
    const parser = this.tokens;
    const slot = this.slot(parameterNameAt(parser));
    if (slot !== undefined) return slot;

    const { value, word, identifier = '' } = parser;
    const number = parser.token === Token.Number ? parser.lexer.value : word in COORDINATES ? 0 : value;
    if (typeof number === 'number') {
      parser.advance();
      return number;
    }
    if (word in RENDER_IDENTIFIERS && parser.accept(word)) return RENDER_IDENTIFIERS[word](parser) as number;

    const callee = valueOfKind(value, 'function') ?? parser.expected('a number, a parameter or a function');
    parser.advance();
    const { components } = callee;
    const operands = this.operands(identifier, components[0].parameterCount);
    return call(components.length === 1 ? components[0] : this.member(components), operands);
  }

  private member(components: readonly Formula[]): Formula {
    const parser: Parser = this.tokens;
    parser.expect('.');
    const name = parser.identifier ?? parser.word;
    const weights = MIXTURES.get(name);
    const member = weights ? mixtureOf(components, weights) : components[MEMBERS[name]];
    if (!member) parser.expected(`a member of a vector of ${components.length} terms`);
    parser.advance();
    return member;
  }
}

function mixtureOf(components: readonly Formula[], weights: readonly number[]): Formula | undefined {
  if (components.length < weights.length) return undefined;
  const parts = weights.map((weight, index) => operation('multiply', components[index].body, weight));
  return { parameterCount: components[0].parameterCount, body: operation('add', ...parts) };
}
