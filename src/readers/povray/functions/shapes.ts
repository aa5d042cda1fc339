import { type Formula, operation } from '../../../scene/formula/formula';
import type { Container, FunctionShape } from '../../../scene/formula/shape';
import { meshOfSurface } from '../../../scene/formula/surface-mesh';
import { length, subtract, type Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import { listedFloat, listedVector } from '../language/lists';
import type { Parser } from '../language/parser';
import { remarkOnFlaw } from '../objects/degenerate';
import { type Figure, figureOf, shapesBody } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';
import { boxBetween } from '../objects/simple-shapes';
import { compiled } from './calculate';
import { readFormula } from './read-function';
import { readFormulaBody } from './scene-terms';

type Settings = Omit<FunctionShape, 'kind' | 'formula'> & { threshold: number };

const DEFAULTS: Readonly<Settings> = {
  container: { kind: 'box', min: [-1, -1, -1], max: [1, 1, 1] },
  isOpen: false,
  accuracy: 0.001,
  maxGradient: 1.1,
  threshold: 0,
};

const SHARED_ITEMS: ItemTable<Settings> = {
  contained_by: (parser, settings) => {
    parser.open();
    if (parser.word !== '}') settings.container = readContainer(parser);
    parser.close();
  },
  accuracy: (parser, settings) => {
    settings.accuracy = readPositive(parser, 'accuracy', DEFAULTS.accuracy);
  },
  max_gradient: (parser, settings) => {
    settings.maxGradient = readPositive(parser, 'max_gradient', DEFAULTS.maxGradient);
  },
};

const ISOSURFACE_ITEMS: ItemTable<Settings> = {
  ...SHARED_ITEMS,
  threshold: (parser, settings) => {
    settings.threshold = parser.float();
  },
  open: (_, settings) => {
    settings.isOpen = true;
  },
  // The other two numbers steer how POV-Ray lowers its guess from ray to ray.
  evaluate: (parser, settings) => {
    listedFloat(parser);
    settings.gradientMargin = Math.max(1, listedFloat(parser));
    parser.float();
  },
  // A ray always finds as many surfaces as it needs.
  max_trace: (parser) => void parser.float(),
  all_intersections: () => undefined,
};

const PARAMETRIC_ITEMS: ItemTable<Settings> = {
  ...SHARED_ITEMS,
  precompute: (parser) => {
    parser.float();
    while (parser.comma() || parser.accept('x') || parser.accept('y') || parser.accept('z'));
  },
};

/** Each starts after the opening brace. */
export const FUNCTION_SHAPE_READERS: Readonly<Record<string, (parser: Parser) => Figure>> = {
  isosurface: readIsosurface,
  parametric: readParametric,
};

function readIsosurface(parser: Parser): Figure {
  parser.expect('function');
  const given = readFormula(parser);
  const { threshold, ...settings } = parser.items(ISOSURFACE_ITEMS, { ...DEFAULTS });
  const formula = threshold === 0 ? given : { ...given, body: operation('subtract', given.body, threshold) };
  return finishFigure(parser, [{ kind: 'isosurface', formula, ...settings }]);
}

function readParametric(parser: Parser): Figure {
  const [x, y, z] = [0, 1, 2].map(() => compiled(parser, readCoordinate(parser)));
  const from = parser.numbers(2);
  parser.comma();
  const to = parser.numbers(2);
  const { container } = parser.items(PARAMETRIC_ITEMS, { ...DEFAULTS });

  const along = (axis: number, share: number): number =>
    Math.min(from[axis], to[axis]) + share * Math.abs(to[axis] - from[axis]);
  const mesh = meshOfSurface((across, up) => {
    const [u, v] = [along(0, across), along(1, up)];
    return [x(u, v, 0), y(u, v, 0), z(u, v, 0)];
  });
  const uvSets = [mesh.uvSets[0].map((share, index) => along(index % 2, share))];
  const figure = finishFigure(parser, [{ kind: 'mesh', ...mesh, uvSets }]);
  if (!holdsAll(container, mesh.positions))
    figure.clips = [...(figure.clips ?? []), figureOf(shapesBody([container]))];
  return figure;
}

function readCoordinate(parser: Parser): Formula {
  const formula = parser.accept('function') ? readFormula(parser) : readFormulaBody(parser);
  parser.comma();
  return formula;
}

function holdsAll(container: Container, positions: readonly number[]): boolean {
  if (container.kind === 'box')
    return positions.every((value, i) => value >= container.min[i % 3] && value <= container.max[i % 3]);
  const pointAt = (i: number): Vec3 => [positions[i], positions[i + 1], positions[i + 2]];
  return positions.every(
    (_, i) => i % 3 > 0 || length(subtract(pointAt(i), container.center)) <= container.radius,
  );
}

function readContainer(parser: Parser): Container {
  const isBox = parser.accept('box');
  if (!isBox && !parser.accept('sphere')) parser.expected("'box' or 'sphere'");
  parser.open();
  const a = listedVector(parser);
  const b = isBox ? parser.vector() : [parser.float()];
  if (![...a, ...b].every(Number.isFinite)) parser.fail("a container's size is not a number");
  parser.close();
  const container: Container = isBox
    ? boxBetween(a, b as Vec3)
    : { kind: 'sphere', center: a, radius: Math.abs(b[0]) };
  remarkOnFlaw(parser, container);
  return container;
}

function readPositive(parser: Parser, item: string, fallback: number): number {
  const value = parser.float();
  if (value > 0) return value;
  parser.remarkOnce(`${item} is not above zero, so ${fallback} is used`);
  return fallback;
}
