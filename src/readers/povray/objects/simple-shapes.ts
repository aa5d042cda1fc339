// Each reader starts after the opening brace.

import { byAxis } from '../../../scene/bounds';
import { joined, length, scale, squareTo, subtract, unit, type Vec3 } from '../../../scene/vector';
import { listedFloat, listedVector } from '../language/lists';
import type { Parser } from '../language/parser';
import { TOLERANCE } from '../language/values';
import { remarkOnTriangle, remarkOnUnseen } from './degenerate';
import { type Figure, figureOf, Trait } from './figure';
import { finishFigure, readModifiers } from './modifiers';

const MAX_POLYGON_CORNERS = 1_000_000;

export function readSphere(parser: Parser): Figure {
  return finishFigure(parser, [
    {
      kind: 'sphere',
      center: listedVector(parser),
      radius: Math.abs(parser.float()),
    },
  ]);
}

export function readBox(parser: Parser): Figure {
  return finishFigure(parser, [boxBetween(listedVector(parser), parser.vector())]);
}

export function boxBetween(a: Vec3, b: Vec3): { kind: 'box'; min: Vec3; max: Vec3 } {
  const min = byAxis((axis) => Math.min(a[axis], b[axis]));
  return { kind: 'box', min, max: byAxis((axis) => Math.max(a[axis], b[axis])) };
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
  return finishFigure(parser, [
    {
      kind: 'cone',
      base,
      baseRadius: sign * baseRadius,
      apex,
      apexRadius: sign * apexRadius,
      isCapped,
    },
  ]);
}

function readNormal(parser: Parser): Vec3 | undefined {
  const normal = listedVector(parser);
  return length(normal) >= TOLERANCE ? unit(normal) : undefined;
}

export function readPlane(parser: Parser): Figure {
  const normal = readNormal(parser) ?? parser.fail('the normal has no length');
  return finishFigure(
    parser,
    [{ kind: 'plane', point: scale(normal, parser.float()), normal }],
    Trait.Endless,
  );
}

export function readDisc(parser: Parser): Figure {
  const center = listedVector(parser);
  const normal = readNormal(parser);
  const outerRadius = Math.abs(listedFloat(parser));
  const innerRadius = parser.optionalFloat(0);
  if (!normal) {
    remarkOnUnseen(parser, 'disc', 'has a normal with no length');
    return finishFigure(parser, []);
  }
  const [u, v] = squareTo(normal);
  return finishFigure(parser, [{ kind: 'ring', center, u, v, outerRadius, innerRadius }]);
}

export function readTorus(parser: Parser): Figure {
  const ringRadius = Math.abs(listedFloat(parser));
  const tubeRadius = Math.abs(parser.float());
  return finishFigure(parser, [
    { kind: 'torus', center: [0, 0, 0], axis: [0, 1, 0], ringRadius, tubeRadius },
  ]);
}

export function readTriangle(parser: Parser, isSmooth: boolean): Figure {
  const { positions, normals } = readCorners(parser, isSmooth);
  const traits = isSmooth ? Trait.Smooth : Trait.None;
  return readModifiers(
    parser,
    figureOf({ kind: 'triangle', positions, normals, size: 1, traits, copies: 0 }),
  );
}

export function readCorners(parser: Parser, isSmooth: boolean): { positions: number[]; normals?: number[] } {
  const a = listedVector(parser);
  const atA = isSmooth && listedVector(parser);
  const b = listedVector(parser);
  const atB = isSmooth && listedVector(parser);
  const c = listedVector(parser);
  const atC = isSmooth && listedVector(parser);
  const positions = joined(a, b, c);
  remarkOnTriangle(parser, positions);
  return { positions, normals: atA && atB && atC ? joined(atA, atB, atC) : undefined };
}

/** A loop ends where its first corner comes again. What lies within an odd number of loops is filled. */
export function readPolygon(parser: Parser): Figure {
  const count = Math.trunc(listedFloat(parser));
  if (!(count >= 3 && count <= MAX_POLYGON_CORNERS))
    parser.fail(`a polygon has from 3 points to the limit of ${MAX_POLYGON_CORNERS}`);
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
  return finishFigure(parser, [{ kind: 'polygon', positions: corners.flat() }]);
}
