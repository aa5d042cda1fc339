import { keepingHeight, type Normal } from '../../../scene/layered/normal';
import { BLANK } from '../../../scene/layered/patterned';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, readPair, setting } from '../language/setters';
import { checkCost } from './cost';
import { readImageItems, readImageStart } from './image-maps';
import { type EntryKind, padded, readBlendMap, readList } from './maps';
import { readModifier } from './modifiers';
import { type PatternedKind, readPatternedItem, readPatternHead } from './patterned';
import { setPattern } from './types';

const UNSET: Normal = { ...BLANK, amount: 0.5, accuracy: 0.02, keepsHeight: false };
const FLAT: Normal = { ...UNSET, pattern: { type: 'planar' }, amount: 0 };

function defaultNormalOf({ draft }: Parser): Normal {
  return draft.materials.defaultTexture.layers[0].normal ?? UNSET;
}

export const NORMALS: PatternedKind<Normal> = {
  word: 'normal',
  readEntry: (parser) => readBody(parser, defaultNormalOf(parser)),
  blank: () => FLAT,
  // With no list, the blocks themselves are the bumps.
  readListOf: (parser, _, count) =>
    parser.word === 'normal' ? padded(readList(parser, NORMALS, count), count, () => FLAT) : [],
};

export const SLOPES: EntryKind<readonly [number, number]> = { word: 'slope', readEntry: readPair };

const NORMAL_ITEMS: ItemTable<Normal> = {
  bump_size: floatInto('amount'),
  accuracy: setting('accuracy', (parser) => {
    parser.noteLaterSyntax();
    return parser.float() || parser.fail("a normal's accuracy must not be 0");
  }),
  slope_map: (parser, normal) => {
    normal.slopes = readBlendMap(parser, SLOPES, false);
    normal.map = [];
  },
};

/** From the opening brace. It changes `base`, unless it starts with a name. */
export function readNormal(parser: Parser, base: Normal = defaultNormalOf(parser)): Normal {
  parser.open();
  const normal = readBody(parser, base);
  parser.close();
  return normal;
}

function readBody(parser: Parser, base: Normal): Normal {
  const normal = { ...(parser.declared('normal') ?? base) };
  if (parser.accept('bump_map')) readBumpMap(parser, normal);
  else if (parser.accept('facets'))
    setPattern(parser, normal, { type: 'facets', size: 0.1, tilt: 0, metric: 2 });
  else readPatternHead(parser, NORMALS, normal);
  parser.comma();
  normal.amount = parser.optionalFloat(normal.amount);

  let keepsHeight = false;
  while (true) {
    if (parser.accept('no_bump_scale')) keepsHeight = true;
    else if (!readPatternedItem(parser, NORMALS, normal) && !parser.item(NORMAL_ITEMS, normal)) break;
  }
  if (normal.pattern.type === 'average' && normal.map.length === 0) parser.expected("'normal_map'");
  checkCost(parser, normal);
  return keepsHeight ? keepingHeight(normal) : normal;
}

function readBumpMap(parser: Parser, normal: Normal): void {
  parser.open();
  let pattern = readImageItems(parser, readImageStart(parser, 'paint', false));
  while (parser.accept('bump_size')) {
    normal.amount = parser.float();
    pattern = readImageItems(parser, pattern);
  }
  parser.close();
  setPattern(parser, normal, pattern);
}

const BARE_PATTERNS = new Set(['bumps', 'dents', 'ripples', 'waves', 'wrinkles']);

/** Takes one item that version 1.0 wrote straight in a texture, if one comes next, and gives a changed copy. */
export function readBareNormalItem(parser: Parser, before: Normal | undefined): Normal | undefined {
  const { word } = parser;
  const normal = { ...(before ?? defaultNormalOf(parser)) };
  if (parser.accept('bump_map')) readBumpMap(parser, normal);
  else if (word === 'frequency' || word === 'phase') readModifier(parser, normal);
  else if (!BARE_PATTERNS.has(word)) return undefined;
  else {
    readPatternHead(parser, NORMALS, normal);
    normal.amount = parser.float();
  }
  return normal;
}
