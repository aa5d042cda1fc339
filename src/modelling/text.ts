import { ModelError } from '../runtime/errors';
import { readSource, type Source } from '../runtime/source';
import { prismsOfText } from '../scene/free-form/text';
import { boundsOfShapes } from '../scene/shape-bounds';
import type { Prism } from '../scene/shapes/prism';
import { facetsOfPrism } from '../scene/shapes/prism';
import * as check from './check';
import { Patch } from './parts';
import { hasStrokes, strokePrisms } from './stroke-font';

export interface Font {
  readonly name: string;
  has(character: string): boolean;
  /** One line, from the origin along +x. */
  set(characters: readonly string[]): Prism[];
}

export interface TextOptions {
  /** What `loadFont` gave. Default: a built-in face of printable ASCII. */
  font?: Font;
  /** Along y. Default: 0.2. */
  depth?: number;
  /** Which part of each line is at x = 0. Default: the left. */
  align?: 'left' | 'center' | 'right';
}

const BUILT_IN: Font = { name: 'the built-in font', has: hasStrokes, set: strokePrisms };
const LINE_HEIGHT = 1.2;
const CURVE_SEGMENTS = 24;

const font: check.Check<Font> = (name, value) =>
  typeof (value as Font | null)?.set === 'function'
    ? (value as Font)
    : check.refuse(name, 'what await loadFont() gives', value);

/** Solid letters that stand on z = 0 and face −y. An em is 1, so capitals are about 0.7 high. Further lines hang below. */
export function text(words: string, options: TextOptions = {}): Patch {
  const checks = { font, depth: check.positive, align: check.oneOf('left', 'center', 'right') };
  const { font: face = BUILT_IN, depth = 0.2, align = 'left' } = check.options('text', options, checks);
  if (typeof words !== 'string') check.refuse('text: the words', 'a string', words);
  const prisms = words.split(/\r\n?|\n/).flatMap((line, row) => {
    const characters = [...line.normalize().replaceAll('\t', ' ')];
    const missing = characters.find((character) => !face.has(character));
    if (missing) throw new ModelError(`text: ${face.name} has no ${JSON.stringify(missing)}`);
    const letters = face.set(characters).filter(({ outline }) => outline.length > 0);
    const { min, max } = boundsOfShapes(letters);
    const left = { left: 0, center: (min[0] + max[0]) / 2, right: max[0] }[align];
    return letters.map(({ outline, shift: [x, z] = [0, 0] }): Prism => {
      return {
        kind: 'prism',
        outline,
        axis: 'y',
        from: 0,
        to: depth,
        shift: [x - left, z - row * LINE_HEIGHT],
      };
    });
  });
  return new Patch({
    shapes: prisms,
    facets: () => prisms.map((prism) => facetsOfPrism(prism, CURVE_SEGMENTS)),
  });
}

/** Reads a TrueType font. */
export async function loadFont(source: Source): Promise<Font> {
  const { bytes, fileName: name = 'the font' } = await readSource(source);
  const typeface = new (await import('../formats/truetype/font')).Font(bytes, name);
  const glyphOf = (character: string): number => typeface.characters.unicode(character.codePointAt(0) ?? 0);
  return {
    name,
    has: (character) => glyphOf(character) !== 0,
    set: (characters) => prismsOfText(typeface, characters.map(glyphOf), { thickness: 1 }),
  };
}
