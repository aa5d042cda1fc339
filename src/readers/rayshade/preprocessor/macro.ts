import { type Fail, isName, spaced, spell, type Token } from './tokens';

export const SURPLUS_ARGUMENTS = '__VA_ARGS__';
const MAX_TOKEN_LENGTH = 4096;

export interface Macro {
  name: string;
  /** Left out for a macro that takes no parentheses. */
  parameters?: string[];
  body: Token[];
}

/** What follows `#define`. */
export function parseMacro(tokens: Token[], fail: Fail): Macro {
  const [first, second] = tokens;
  if (!isName(first?.text)) fail("expected the macro's name");
  const name = first.text;
  const hasParameters = second?.text === '(' && !second.followsSpace;
  const end = hasParameters ? tokens.findIndex(({ text }) => text === ')') : 0;
  if (end < 0) fail("expected ')' after the macro's parameters");
  const body = tokens.slice(end + 1);
  if (body[0]?.text === '##' || body.at(-1)?.text === '##') fail("'##' must stand between two tokens");
  if (!hasParameters) return { name, body };

  const list = spell(tokens.slice(2, end)).replace(/\.\.\.$/, SURPLUS_ARGUMENTS);
  const parameters = list === '' ? [] : list.split(',').map((parameter) => parameter.trim());
  if (!parameters.every(isName)) fail("expected names and commas for the macro's parameters");
  return { name, parameters, body };
}

/** The macro's body with its arguments in place. Those that `#` or `##` does not take are expanded first. */
export function substitute(
  { parameters = [], body }: Macro,
  args: Token[][],
  expandArgument: (tokens: Token[]) => Token[],
  spend: (tokenCount: number) => void,
  fail: Fail,
): Token[] {
  const result: Token[] = [];
  const expanded: Token[][] = [];
  let canPaste = false;
  // The space before an empty argument goes to whatever follows.
  let isSpaceOwed = false;
  for (let i = 0; i < body.length; i++) {
    const isPasted = body[i].text === '##';
    if (isPasted) i++;
    const { text } = body[i];
    const followsSpace: boolean = body[i].followsSpace || isSpaceOwed;
    const quoted = text === '#' ? parameters.indexOf(body[i + 1]?.text) : -1;
    const index = parameters.indexOf(text);
    let tokens = [body[i]];
    if (quoted >= 0) {
      tokens = [{ text: JSON.stringify(spell(args[quoted])), followsSpace }];
      i++;
    } else if (index >= 0 && (isPasted || body[i + 1]?.text === '##')) tokens = args[index];
    else if (index >= 0) tokens = expanded[index] ??= expandArgument(args[index]);

    spend(tokens.length);
    const first = tokens.at(0);
    if (first)
      result.push(isPasted && canPaste ? paste(result.pop() as Token, first) : spaced(first, followsSpace));
    for (let place = 1; place < tokens.length; place++) result.push(tokens[place]);
    isSpaceOwed = tokens.length === 0 && followsSpace && !isPasted;
    canPaste = tokens.length > 0 || (isPasted && canPaste);
  }
  if (result.some(({ text }) => text.length > MAX_TOKEN_LENGTH)) {
    fail(`a macro makes a token past the limit of ${MAX_TOKEN_LENGTH} characters`);
  }
  return result;
}

/** Old preprocessors let any two tokens be joined, as in a file's name. */
function paste(left: Token, right: Token): Token {
  return { text: left.text + right.text, followsSpace: left.followsSpace };
}
