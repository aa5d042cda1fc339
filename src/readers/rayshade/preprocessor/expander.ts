// Macro replacement by the rules of C99, section 6.10.3.

import { type Macro, SURPLUS_ARGUMENTS, substitute } from './macro';
import { type Fail, spaced, type Token, type TokenReader } from './tokens';

const MAX_MACRO_DEPTH = 200;
const MAX_TOKENS_MADE = 10_000_000;

/** Tokens still to be looked at, with the next on top. A macro marks where its replacement ends. */
type Pending = (Token | Macro)[];

export class Expander {
  readonly macros = new Map<string, Macro>();
  /** Those whose replacement is being read. */
  private readonly open = new Set<Macro>();
  private argumentDepth = 0;
  private tokensMade = 0;

  constructor(private readonly fail: Fail) {}

  /** A macro at the end of the tokens may take its arguments from `rest`. */
  expand(tokens: Token[], rest?: TokenReader): Token[] {
    this.spend(tokens.length);
    if (!tokens.some(({ text }) => this.macros.has(text))) return tokens;
    const pending: Pending = tokens.toReversed();
    const result: Token[] = [];
    for (let token = this.take(pending); token; token = this.take(pending)) {
      const macro = token.isFinal ? undefined : this.macros.get(token.text);
      if (macro && (!macro.parameters || isAtParenthesis(pending, rest)))
        this.replace(macro, token, pending, rest);
      else result.push(token);
    }
    return result;
  }

  private take(pending: Pending): Token | undefined {
    for (let item = pending.pop(); item; item = pending.pop()) {
      if ('text' in item) {
        const macro = this.macros.get(item.text);
        return macro && this.open.has(macro) ? { ...item, isFinal: true } : item;
      }
      this.open.delete(item);
    }
    return undefined;
  }

  private replace(macro: Macro, use: Token, pending: Pending, rest?: TokenReader): void {
    const args = macro.parameters ? this.takeArguments(macro.name, macro.parameters, pending, rest) : [];
    if (this.open.size + ++this.argumentDepth > MAX_MACRO_DEPTH) {
      this.fail(`macros are nested past the limit of ${MAX_MACRO_DEPTH} levels`);
    }
    const tokens = substitute(
      macro,
      args,
      (argument) => this.expand(argument),
      (count) => this.spend(count),
      this.fail,
    );
    this.argumentDepth--;
    this.open.add(macro);
    pending.push(macro);
    for (let i = tokens.length - 1; i > 0; i--) pending.push(tokens[i]);
    if (tokens.length > 0) pending.push(spaced(tokens[0], use.followsSpace));
    else passSpaceOn(use, pending);
  }

  private takeArguments(name: string, parameters: string[], pending: Pending, rest?: TokenReader): Token[][] {
    const next = (): Token =>
      this.take(pending) ?? rest?.next() ?? this.fail(`the arguments of '${name}' have no ')'`);
    const takesSurplus = parameters.at(-1) === SURPLUS_ARGUMENTS;
    const args: Token[][] = [[]];
    next();
    for (let depth = 0, token = next(); depth > 0 || token.text !== ')'; token = next()) {
      if (token.text === '(') depth++;
      if (token.text === ')') depth--;
      if (token.text === ',' && depth === 0 && !(takesSurplus && args.length === parameters.length))
        args.push([]);
      else args[args.length - 1].push(token);
    }
    if (takesSurplus && args.length === parameters.length - 1) args.push([]);
    const count = parameters.length === 0 && args.length === 1 && args[0].length === 0 ? 0 : args.length;
    if (count !== parameters.length)
      this.fail(`'${name}' takes ${parameters.length} arguments, but is given ${count}`);
    return args;
  }

  private spend(tokenCount: number): void {
    this.tokensMade += Math.max(1, tokenCount);
    if (this.tokensMade > MAX_TOKENS_MADE)
      this.fail(`macros make more than the limit of ${MAX_TOKENS_MADE} tokens`);
  }
}

function isAtParenthesis(pending: Pending, rest?: TokenReader): boolean {
  const next = pending.findLast((item) => 'text' in item);
  return next ? next.text === '(' : Boolean(rest?.isAt('('));
}

/** The space before a macro that leaves nothing still parts its neighbours. */
function passSpaceOn({ followsSpace }: Token, pending: Pending): void {
  const next = pending.findLastIndex((item) => 'text' in item);
  if (followsSpace && next >= 0) pending[next] = spaced(pending[next] as Token, true);
}
