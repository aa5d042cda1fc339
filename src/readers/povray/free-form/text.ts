import { Font } from '../../../formats/truetype/font';
import { FormatError } from '../../../runtime/errors';
import { prismsOfText } from '../../../scene/free-form/text';
import { quoteName } from '../../named-files';
import { STEPS } from '../language/limits';
import { listedFloat } from '../language/lists';
import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';

/** The fonts that POV-Ray has built in are among its include files too. */
const INTERNAL_FONTS = ['povlogo.ttf', 'timrom.ttf', 'cyrvetic.ttf', 'crystal.ttf'];

const fonts = new WeakMap<Uint8Array, Font>();

function readFontName(parser: Parser): string {
  parser.peek();
  if (parser.accept('internal')) return INTERNAL_FONTS[parser.integer()] ?? INTERNAL_FONTS[0];
  return parser.accept('ttf') ? parser.fileName() : parser.expected("'ttf' or 'internal'");
}

function glyphNumbersOf(parser: Parser, { characters }: Font, text: string, name: string): number[] {
  return [...text].map((character) => {
    const code = character.codePointAt(0) as number;
    const isMacintosh =
      parser.rules.textIsMacintosh && code >= 128 && code < (parser.hasTypedAccents ? 160 : 256);
    const number = ((isMacintosh && characters.macintosh) || characters.unicode)(code);
    if (number === 0 && code > 32) parser.remarkOnce(`${quoteName(name)} lacks some characters of the text`);
    return number;
  });
}

export function readText(parser: Parser): Figure {
  const name = readFontName(parser);
  const { bytes } = parser.file(name, '.ttf', '.ttc');
  parser.comma();
  const text = parser.string();
  parser.countSteps(STEPS.glyph * text.length);
  parser.comma();
  const thickness = listedFloat(parser);
  const layout = { thickness, offset: parser.vector(), kernsInPlace: parser.rules.kernsInPlace };
  try {
    const font = fonts.get(bytes) ?? new Font(bytes, quoteName(name));
    fonts.set(bytes, font);
    return finishFigure(parser, prismsOfText(font, glyphNumbersOf(parser, font, text, name), layout));
  } catch (error) {
    if (error instanceof FormatError) parser.fail(error.message);
    throw error;
  }
}
