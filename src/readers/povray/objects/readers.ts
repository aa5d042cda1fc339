import { FREE_FORM_READERS } from '../free-form/readers';
import { FUNCTION_SHAPE_READERS } from '../functions/shapes';
import type { Parser } from '../language/parser';
import { readBlob } from './blob';
import { type Figure, figureOf, groupBody, type Operation } from './figure';
import { readLightGroup, readLightSource } from './lights';
import { readMesh } from './mesh';
import { readMesh2 } from './mesh2';
import { readModifiers } from './modifiers';
import { readPoly, readPolynomial, readQuadric } from './polynomials';
import { copyOfNamed, readFigure, readFigures } from './read-figure';
import {
  readBox,
  readCone,
  readCylinder,
  readDisc,
  readPlane,
  readPolygon,
  readSphere,
  readTorus,
  readTriangle,
} from './simple-shapes';

export type FigureReader = (parser: Parser) => Figure;

/** In place of its own description, any kind of object may start with the name of another. */
const orNamed =
  (read: FigureReader): FigureReader =>
  (parser) => {
    parser.open();
    const named = copyOfNamed(parser);
    return named ? readModifiers(parser, named) : read(parser);
  };

const groupReader = (operation: Operation): FigureReader =>
  orNamed((parser) => {
    const members = readFigures(parser);
    if ((operation === 'intersection' || operation === 'difference') && !parser.rules.operandsCanHide)
      for (const member of members) member.hiddenFrom = 0;
    return readModifiers(parser, figureOf(groupBody(operation, members)));
  });

/** Each starts after the opening brace. */
const SHAPE_READERS: Record<string, FigureReader> = {
  object: (parser) => readModifiers(parser, readFigure(parser) ?? parser.expected('an object')),
  sphere: readSphere,
  box: readBox,
  cone: readCone,
  cylinder: readCylinder,
  plane: readPlane,
  disc: readDisc,
  torus: readTorus,
  triangle: (parser) => readTriangle(parser, false),
  smooth_triangle: (parser) => readTriangle(parser, true),
  polygon: readPolygon,
  mesh: readMesh,
  mesh2: readMesh2,
  quadric: readQuadric,
  cubic: (parser) => readPoly(parser, 3),
  quartic: (parser) => readPoly(parser, 4),
  poly: readPoly,
  polynomial: readPolynomial,
  blob: readBlob,
  light_source: readLightSource,
  ...FREE_FORM_READERS,
  ...FUNCTION_SHAPE_READERS,
};

/** Each starts after its keyword. */
export const FIGURE_READERS: ReadonlyMap<string, FigureReader> = new Map([
  ...Object.entries(SHAPE_READERS).map(([word, read]) => [word, orNamed(read)] as const),
  ['union', groupReader('union')],
  ['composite', groupReader('union')],
  ['merge', groupReader('merge')],
  ['intersection', groupReader('intersection')],
  ['difference', groupReader('difference')],
  ['light_group', readLightGroup],
]);
