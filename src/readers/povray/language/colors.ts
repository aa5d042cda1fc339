import type { Rgbft } from '../../../scene/vector';
import { workingColorOfSrgb } from '../lighting/gamma';
import { readExpression } from './expressions';
import type { Parser } from './parser';
import { promoted } from './values';

const FILTER = 3;
const TRANSMIT = 4;

/** `alpha` is version 1.0's word for filter. */
const CHANNELS: Readonly<Record<string, number>> = {
  red: 0,
  green: 1,
  blue: 2,
  filter: FILTER,
  alpha: FILTER,
  transmit: TRANSMIT,
};
const VECTOR_FORMS = new Set(['rgb', 'rgbf', 'rgbt', 'rgbft'].flatMap((form) => [form, `s${form}`]));

export const COLOR_WORDS: ReadonlySet<string> = new Set([
  'color',
  'colour',
  ...VECTOR_FORMS,
  ...Object.keys(CHANNELS),
]);

export function readColor(parser: Parser): Rgbft {
  parser.peek();
  const hasKeyword = parser.accept('color') || parser.accept('colour');
  parser.peek();
  const hasChannels = parser.word in CHANNELS;
  let color: readonly number[] = withChannels(parser, [0, 0, 0, 0, 0]);
  // Up to 3.1 the channels could come first: `color filter 0.5 rgb 1`.
  if (VECTOR_FORMS.has(parser.word)) color = readVectorForm(parser, color);
  else if (hasChannels && !atNameOfColor(parser)) return color as Rgbft;
  else if (parser.atNumber) color = promoted(readExpression(parser), 5);
  else if (!(hasKeyword && parser.word !== '')) parser.expected('a colour');
  return withChannels(parser, color);
}

/** A look beyond a declaration's end would run the next directive. */
function atNameOfColor(parser: Parser): boolean {
  return (
    parser.rules.namesFollowChannels && !parser.isAtDeclarationEnd && parser.word === '' && parser.atColor
  );
}

/** Reads items such as `filter 0.5`, which may follow a colour. */
export function withChannels(parser: Parser, base: readonly number[]): Rgbft {
  const color = [...base];
  for (let channel = CHANNELS[parser.word]; channel !== undefined; channel = CHANNELS[parser.word]) {
    parser.advance();
    color[channel] = parser.float();
  }
  return color as unknown as Rgbft;
}

function readVectorForm(parser: Parser, base: readonly number[]): number[] {
  const form = parser.word;
  parser.advance();
  const isSrgb = form.startsWith('s');
  const terms = promoted(readExpression(parser), form.length - Number(isSrgb));
  const color = base.map((level, i) => (i < terms.length ? terms[i] : level));
  if (form.endsWith('rgbt')) [color[FILTER], color[TRANSMIT]] = [0, color[FILTER]];
  return isSrgb ? color.map((level, i) => (i < FILTER ? workingColorOfSrgb(parser, level) : level)) : color;
}
