// The grammar that pigments, densities, normals and textures share: a pattern, its list or map, and modifiers.
import type { Pattern } from '../../../scene/layered/pattern';
import { BLANK, type BlendMap, type Field, type Patterned } from '../../../scene/layered/patterned';
import type { Parser } from '../language/parser';
import { checkCost, type Nest } from './cost';
import { readImageItems, readImageStart } from './image-maps';
import { type EntryKind, numbered, padded, readBlendMap, readList } from './maps';
import { readModifier } from './modifiers';
import { LIST_LENGTHS, PATTERN_READERS, setPattern } from './types';

/** Something that can be made of others of its own kind. */
export interface PatternedKind<T> extends EntryKind<T> {
  /** What stands for an entry that a list leaves out. */
  blank(): T;
  /** For a kind whose lists have other forms. */
  readListOf?(parser: Parser, pattern: Pattern, count: number): BlendMap<T>;
}

/** Takes the keyword of a pattern, if one comes next, with all that belongs to it. */
export function readPatternHead<T>(parser: Parser, kind: PatternedKind<T>, target: Patterned<T>): boolean {
  const { word } = parser;
  const readEntries = (): void => {
    const count = LIST_LENGTHS[target.pattern.type];
    if (count === undefined) return;
    target.map =
      kind.readListOf?.(parser, target.pattern, count) ??
      padded(readList(parser, kind, count), count, kind.blank);
  };
  if (parser.accept('uv_mapping')) {
    setPattern(parser, target, { type: 'uv' });
    target.map = [{ at: 1, entry: kind.readEntry(parser) }];
    return true;
  }
  const read = PATTERN_READERS[word] ?? parser.draft.patterns.nestedReaders[word];
  if (read === undefined) return false;
  if (word === 'cubic' || word === 'object') parser.noteLaterSyntax();
  parser.advance();
  setPattern(parser, target, read(parser, target.pattern));
  readEntries();
  // An object's list lies within its braces.
  if (word === 'object') parser.close();
  return true;
}

/** Takes the kind's map or a modifier, if one comes next. */
export function readPatternedItem<T>(parser: Parser, kind: EntryKind<T>, target: Patterned<T>): boolean {
  if (readModifier(parser, target)) return true;
  if (parser.word === '}' || !parser.accept(`${kind.word}_map`)) return false;
  if (target.pattern.type in LIST_LENGTHS)
    parser.fail(`this pattern takes a list, and not a ${kind.word}_map`);
  target.map = readBlendMap(parser, kind, target.pattern.type === 'average');
  return true;
}

/** A pattern and all that follows it, up to the closing brace. Undefined if no pattern comes next. */
export function readPatterned<T extends Nest>(
  parser: Parser,
  kind: PatternedKind<T>,
): Patterned<T> | undefined {
  const patterned: Patterned<T> = { ...BLANK };
  if (!readPatternHead(parser, kind, patterned)) return undefined;
  while (readPatternedItem(parser, kind, patterned));
  if (patterned.map.length === 0) parser.expected(`'${kind.word}_map'`);
  checkCost(parser, patterned);
  return patterned;
}

/** From the opening brace: a picture, and the entries that its pixels pick. */
export function readMaterialMap<T extends Nest>(parser: Parser, kind: EntryKind<T>): Patterned<T> {
  parser.open();
  const pattern = readImageItems(parser, { ...readImageStart(parser, 'value', false), channel: 'index' });
  const map = numbered(readList(parser, kind, Number.POSITIVE_INFINITY));
  if (map.length === 0) parser.expected(`'${kind.word}'`);
  parser.close();
  const patterned = { ...BLANK, map };
  setPattern(parser, patterned, { ...pattern, entryCount: map.length });
  checkCost(parser, patterned);
  return patterned;
}

export function checkerOf<T extends Nest>(parser: Parser, even: T, odd: T): Patterned<T> {
  const patterned = { ...BLANK, map: numbered([even, odd]) };
  setPattern(parser, patterned, { type: 'checker' });
  checkCost(parser, patterned);
  return patterned;
}

const NO_ENTRIES: PatternedKind<undefined> = {
  word: 'pattern',
  readEntry: (parser) => parser.fail('a pattern on its own has no entries'),
  blank: () => undefined,
};

/** A pattern with no map, from the opening brace. */
export function readField(parser: Parser): Field {
  const field: Patterned<undefined> = { ...BLANK };
  parser.open();
  if (parser.word === 'average' || !readPatternHead(parser, NO_ENTRIES, field)) parser.expected('a pattern');
  while (readModifier(parser, field) || parser.accept('no_bump_scale'));
  parser.close();
  return field;
}
