import type { BlendMap } from '../../../scene/layered/patterned';
import { type Pigment, plainPigment } from '../../../scene/layered/pigment';
import type { Rgbft } from '../../../scene/vector';
import { readExpression } from '../language/expressions';
import type { Parser } from '../language/parser';
import { type Kind, promoted } from '../language/values';

const MOST_ENTRIES = 256;

/** What a map may hold. */
export interface EntryKind<T> {
  /** Stands before each entry of a list. With `_map` it names the map, and the kind of a declared one. */
  word: string;
  /** What lies within the braces of one. */
  readEntry(parser: Parser): T;
}

/** From the opening brace. An entry that has no number before it has 1, which is its weight in an average. */
export function readBlendMap<T>(
  parser: Parser,
  { word, readEntry }: EntryKind<T>,
  isAverage = true,
): BlendMap<T> {
  return readMap(parser, `${word}_map`, () => {
    const at = isAverage && (parser.atColor || !parser.atNumber) ? 1 : parser.float();
    parser.comma();
    return [{ at, entry: readEntry(parser) }];
  });
}

/** From the opening brace. Version 1.0's entries give both ends of a range. */
export function readColorMap(parser: Parser): BlendMap<Pigment> {
  return readMap(parser, 'color_map', () => {
    const at = parser.float();
    parser.comma();
    const next = parser.atColor || !parser.atNumber ? parser.color() : readExpression(parser);
    if (typeof next !== 'number') return [{ at, entry: plainPigment(promoted(next, 5) as Rgbft) }];
    return [at, next].map((end) => {
      parser.comma();
      return { at: end, entry: plainPigment(parser.color()) };
    });
  });
}

function readMap<T>(parser: Parser, name: string, readStops: () => BlendMap<T>): BlendMap<T> {
  parser.open();
  const map = (parser.declared(name as Kind) as BlendMap<T> | undefined) ?? readBrackets(parser, readStops);
  parser.close();
  return map;
}

function readBrackets<T>(parser: Parser, readStops: () => BlendMap<T>): BlendMap<T> {
  const stops: BlendMap<T>[number][] = [];
  let count = 0;
  do {
    parser.expect('[');
    if (++count > MOST_ENTRIES) parser.fail(`this map is past the limit of ${MOST_ENTRIES} entries`);
    stops.push(...readStops());
    parser.expect(']');
  } while (parser.word === '[');
  return stops;
}

/** The entries that follow `checker` and the like, each in its own block. There may be fewer than `count`. */
export function readList<T>(parser: Parser, { word, readEntry }: EntryKind<T>, count: number): T[] {
  const entries: T[] = [];
  while (entries.length < count && parser.accept(word)) {
    parser.open();
    entries.push(readEntry(parser));
    parser.close();
    parser.comma();
  }
  return entries;
}

/** Puts each entry at its own number. */
export function numbered<T>(entries: readonly T[]): BlendMap<T> {
  return entries.map((entry, at) => ({ at, entry }));
}

/** Fills a short list up to `count`. */
export function padded<T>(entries: readonly T[], count: number, filler: (index: number) => T): BlendMap<T> {
  return numbered(Array.from({ length: count }, (_, index) => entries[index] ?? filler(index)));
}
