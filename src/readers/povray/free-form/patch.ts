import type { Point } from '../../../scene/free-form/curve';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { type Figure, Trait } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';
import { readPlanePoint } from './splines';

interface Settings {
  flatness: number;
  halvings: [number, number];
  uvCorners: readonly Point[];
}

const UNIT_SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

function readSteps(parser: Parser): number {
  return Math.max(0, parser.integer()) || 0;
}

function readListOf<T>(parser: Parser, count: number, read: () => T): T[] {
  return Array.from({ length: count }, (_, i) => {
    if (i > 0) parser.comma();
    return read();
  });
}

/** The type only says how POV-Ray trades memory for time, and `accuracy` is not used by either type. */
const ITEMS: ItemTable<Settings> = {
  type: (parser) => parser.float(),
  accuracy: (parser) => parser.float(),
  flatness: (parser, settings) => {
    settings.flatness = parser.float();
  },
  u_steps: (parser, settings) => {
    settings.halvings[0] = readSteps(parser);
  },
  v_steps: (parser, settings) => {
    settings.halvings[1] = readSteps(parser);
  },
  uv_vectors: (parser, settings) => {
    settings.uvCorners = readListOf(parser, 4, () => readPlanePoint(parser));
  },
};

export function readBicubicPatch(parser: Parser): Figure {
  const settings: Settings = { flatness: 0, halvings: [0, 0], uvCorners: UNIT_SQUARE };
  parser.peek();
  // The oldest scenes give bare numbers: the type, the flatness for types 2 and 3, and the steps.
  if (parser.word !== '<' && parser.atNumber) {
    settings.flatness = [2, 3].includes(parser.integer()) ? parser.float() : 0.1;
    settings.halvings = [readSteps(parser), readSteps(parser)];
  } else parser.items(ITEMS, settings);
  parser.comma();
  const points = readListOf(parser, 16, () => parser.vector());
  return finishFigure(parser, [{ kind: 'bicubicPatch', points, ...settings }], Trait.Smooth);
}
