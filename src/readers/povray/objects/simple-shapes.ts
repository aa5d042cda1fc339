// Each reader starts after the opening brace.

import { byAxis } from '../../../scene/bounds';
import type { Shape } from '../../../scene/shape';
import { length, scale, squareTo, subtract, unit, type Vec3 } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import { TOLERANCE } from '../language/values';
import { type Figure, figureOf, shapesBody, Trait } from './figure';
import { readModifiers } from './modifiers';

const MAX_POLYGON_CORNERS = 1_000_000;

export function listedVector(parser: Parser): Vec3 {
  const vector = parser.vector();
  parser.comma();
  return vector;
}

export function listedFloat(parser: Parser): number {
  const float = parser.float();
  parser.comma();
  return float;
}

export function finishShape(parser: Parser, shape: Shape, traits = Trait.None): Figure {
  return readModifiers(parser, figureOf(shapesBody([shape], traits)));
}

export function readSphere(parser: Parser): Figure {
  return finishShape(parser, {
    kind: 'sphere',
    center: listedVector(parser),
    radius: Math.abs(parser.float()),
  });
}

export function readBox(parser: Parser): Figure {
  const a = listedVector(parser);
  const b = parser.vector();
  const min = byAxis((axis) => Math.min(a[axis], b[axis]));
  return finishShape(parser, { kind: 'box', min, max: byAxis((axis) => Math.max(a[axis], b[axis])) });
}

export function readCone(parser: Parser): Figure {
  return finishCone(parser, listedVector(parser), listedFloat(parser), listedVector(parser), parser.float());
}

export function readCylinder(parser: Parser): Figure {
  const base = listedVector(parser);
  const apex = listedVector(parser);
  const radius = parser.float();
  return finishCone(parser, base, radius, apex, radius);
}

function finishCone(parser: Parser, base: Vec3, baseRadius: number, apex: Vec3, apexRadius: number): Figure {
  if (length(subtract(apex, base)) < TOLERANCE) parser.fail('the two ends are in one place');
  const isCapped = !parser.accept('open');
  const sign = baseRadius + apexRadius < 0 ? -1 : 1;
  return finishShape(parser, {
    kind: 'cone',
    base,
    baseRadius: sign * baseRadius,
    apex,
    apexRadius: sign * apexRadius,
    isCapped,
  });
}

function readNormal(parser: Parser): Vec3 {
  const normal = listedVector(parser);
  return length(normal) >= TOLERANCE ? unit(normal) : parser.fail('the normal has no length');
}

export function readPlane(parser: Parser): Figure {
  const normal = readNormal(parser);
  return finishShape(parser, { kind: 'plane', point: scale(normal, parser.float()), normal }, Trait.Endless);
}

export function readDisc(parser: Parser): Figure {
  const center = listedVector(parser);
  const [u, v] = squareTo(readNormal(parser));
  const outerRadius = Math.abs(listedFloat(parser));
  return finishShape(parser, {
    kind: 'ring',
    center,
    u,
    v,
    outerRadius,
    innerRadius: parser.optionalFloat(0),
  });
}

export function readTorus(parser: Parser): Figure {
  const ringRadius = Math.abs(listedFloat(parser));
  const tubeRadius = Math.abs(parser.float());
  return finishShape(parser, { kind: 'torus', center: [0, 0, 0], axis: [0, 1, 0], ringRadius, tubeRadius });
}

export function readTriangle(parser: Parser, isSmooth: boolean): Figure {
  const positions: number[] = [];
  const normals = isSmooth ? [] : undefined;
  readCorners(parser, positions, normals);
  const traits = isSmooth ? Trait.Smooth : Trait.None;
  return readModifiers(
    parser,
    figureOf({ kind: 'triangle', positions, normals, size: 1, traits, copies: 0 }),
  );
}

/** Adds a triangle's three corners to the lists. */
export function readCorners(parser: Parser, positions: number[], normals: number[] | undefined): void {
  for (let corner = 0; corner < 3; corner++) {
    const position = listedVector(parser);
    positions.push(position[0], position[1], position[2]);
    if (!normals) continue;
    const normal = listedVector(parser);
    normals.push(normal[0], normal[1], normal[2]);
  }
}

/** A loop ends where its first corner comes again. What lies within an odd number of loops is filled. */
export function readPolygon(parser: Parser): Figure {
  const count = Math.trunc(listedFloat(parser));
  if (!(count >= 3 && count <= MAX_POLYGON_CORNERS))
    parser.fail(`a polygon has from 3 to ${MAX_POLYGON_CORNERS} points`);
  const loops: Vec3[][] = [[]];
  for (let index = 0; index < count; index++) {
    const corner = listedVector(parser);
    const loop = loops[loops.length - 1];
    if (loop.length > 0 && length(subtract(corner, loop[0])) < TOLERANCE) loops.push([]);
    else loop.push(corner);
  }
  // One outline goes out to each further loop and comes back the same way, so that the two edges cancel.
  const [outer, ...others] = loops.filter((loop) => loop.length > 0);
  const corners = [...outer, ...others.flatMap((loop) => [outer[0], ...loop, loop[0]])];
  return finishShape(parser, { kind: 'polygon', positions: corners.flat() });
}
