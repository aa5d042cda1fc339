import type { Pattern } from '../../../scene/layered/pattern';
import { BLANK, type BlendMap } from '../../../scene/layered/patterned';
import { type Pigment, plainPigment } from '../../../scene/layered/pigment';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { checkCost } from './cost';
import { defaultMapOf, withDefaultMap } from './default-maps';
import { readImagePattern } from './image-maps';
import { padded, readColorMap, readList } from './maps';
import { type PatternedKind, readPatternedItem, readPatternHead } from './patterned';
import { readTurbulenceItem } from './turbulence';
import { setPattern } from './types';

export function defaultPigmentOf({ draft }: Parser): Pigment {
  return draft.materials.defaultTexture.layers[0].pigment;
}

function colorKind(word: 'pigment' | 'density'): PatternedKind<Pigment> {
  const kind: PatternedKind<Pigment> = {
    word,
    readEntry: (parser) => readBody(parser, kind, word === 'pigment' ? defaultPigmentOf(parser) : BLANK),
    blank: () => BLANK,
    readListOf: (parser, pattern, count) =>
      parser.word === word
        ? padded(readList(parser, kind, count), count, kind.blank)
        : readColorList(parser, pattern, count),
  };
  return kind;
}

export const PIGMENTS = colorKind('pigment');
export const DENSITIES = colorKind('density');

const takeColorMap = (parser: Parser, pigment: Pigment): void => {
  pigment.map = readColorMap(parser);
};

/** A quick colour is only for POV-Ray's draft qualities. */
const passColor = (parser: Parser): unknown => parser.color();

const COLOR_ITEMS: ItemTable<Pigment> = {
  color_map: takeColorMap,
  colour_map: takeColorMap,
  quick_color: passColor,
  quick_colour: passColor,
};

/** From the opening brace. It changes `base`, unless it starts with a name. */
export function readPigment(parser: Parser, base: Pigment = BLANK): Pigment {
  return readBlock(parser, PIGMENTS, base);
}

/** From the opening brace. */
export function readDensity(parser: Parser): Pigment {
  return readBlock(parser, DENSITIES, BLANK);
}

function readBlock(parser: Parser, kind: PatternedKind<Pigment>, base: Pigment): Pigment {
  parser.open();
  const pigment = readBody(parser, kind, base);
  parser.close();
  return pigment;
}

function readBody(parser: Parser, kind: PatternedKind<Pigment>, base: Pigment): Pigment {
  const named = parser.declared(kind.word as 'pigment' | 'density');
  if (named && (parser.word === '}' || parser.word === ']')) return named;
  const pigment = { ...(named ?? base) };
  readHead(parser, kind, pigment);
  const inherited = pigment.map;
  while (readPatternedItem(parser, kind, pigment) || parser.item(COLOR_ITEMS, pigment));
  if (pigment.pattern.type === 'average' && pigment.map === inherited && inherited.length === 0)
    parser.expected(`'${kind.word}_map'`);
  checkCost(parser, pigment);
  return withDefaultMap(pigment);
}

function readHead(parser: Parser, kind: PatternedKind<Pigment>, pigment: Pigment): void {
  if (parser.atColor || parser.atNumber) pigment.pattern = { type: 'plain', color: parser.color() };
  else if (parser.accept('image_map')) setPattern(parser, pigment, readImagePattern(parser, 'paint', true));
  else readPatternHead(parser, kind, pigment);
}

function readColorList(parser: Parser, pattern: Pattern, count: number): BlendMap<Pigment> {
  const colors: Pigment[] = [];
  while (colors.length < count && (parser.atColor || parser.atNumber)) {
    colors.push(plainPigment(parser.color()));
    parser.comma();
  }
  return padded(colors, count, (index) => defaultMapOf(pattern)[index].entry);
}

const BARE_PATTERNS = new Set([
  'agate',
  'bozo',
  'checker',
  'cubic',
  'gradient',
  'granite',
  'hexagon',
  'image_map',
  'leopard',
  'mandel',
  'marble',
  'onion',
  'spotted',
  'square',
  'triangular',
  'wood',
]);

/** Takes one item that version 1.0 wrote straight in a texture, if one comes next, and gives a changed copy. */
export function readBarePigmentItem(parser: Parser, before: Pigment): Pigment | undefined {
  const pigment = { ...before };
  if (parser.atColor || BARE_PATTERNS.has(parser.word)) {
    readHead(parser, PIGMENTS, pigment);
    // Written this way, marble and wood keep the wave that they had.
    pigment.wave = { ...pigment.wave, shape: before.wave.shape };
  } else if (!parser.item(COLOR_ITEMS, pigment)) {
    pigment.turbulence = readTurbulenceItem(parser, before.turbulence);
    if (!pigment.turbulence) return undefined;
  }
  return withDefaultMap(pigment);
}

/** From after the word `pigment_pattern`. */
export function readPigmentPattern(parser: Parser): Pattern {
  return { type: 'pigment', pigment: readPigment(parser) };
}
