import type { MediaMaterial } from '../../scene/media-material';
import type { Shape } from '../../scene/shape';
import type { Blob } from '../../scene/shapes/blob';
import { add, areParallel, cross, dot, joined, length, subtract, unit, type Vec3 } from '../../scene/vector';
import { facet } from './facets';
import type { Input } from './input';

/** Gives nothing for a shape that has no area. */
type Parser = (input: Input, material?: MediaMaterial) => Shape | undefined;

const POINT = 'three numbers for a point';
const NORMAL = 'three numbers for a normal';
const RADIUS = 'a radius';

const sphere: Parser = ({ numbers }, material) => {
  const radius = numbers.number(RADIUS);
  const center = numbers.vector(POINT);
  return radius > 0 ? { kind: 'sphere', material, center, radius } : undefined;
};

const box: Parser = ({ numbers }, material) => {
  const [a, b] = [numbers.vector(POINT), numbers.vector(POINT)];
  const corner = (pick: typeof Math.min): Vec3 => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
  return subtract(a, b).includes(0)
    ? undefined
    : { kind: 'box', material, min: corner(Math.min), max: corner(Math.max) };
};

const plane: Parser = ({ numbers }, material) => {
  const [point, normal] = [numbers.vector(POINT), numbers.vector(NORMAL)];
  return length(normal) > 0 ? { kind: 'plane', material, point, normal } : undefined;
};

const disc: Parser = ({ numbers }, material) => {
  const [outerRadius, center, normal] = [
    numbers.number(RADIUS),
    numbers.vector(POINT),
    numbers.vector(NORMAL),
  ];
  if (!(outerRadius > 0 && length(normal) > 0)) return undefined;
  const u = unit(cross(Math.abs(unit(normal)[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0], normal));
  return { kind: 'ring', material, center, u, v: cross(unit(normal), u), innerRadius: 0, outerRadius };
};

const cylinder: Parser = ({ numbers }, material) => {
  const radius = numbers.number(RADIUS);
  return coneBetween(material, radius, numbers.vector(POINT), radius, numbers.vector(POINT));
};

const cone: Parser = ({ numbers }, material) =>
  coneBetween(
    material,
    numbers.number(RADIUS),
    numbers.vector(POINT),
    numbers.number(RADIUS),
    numbers.vector(POINT),
  );

/** The base is the narrow end, where v is 0. */
function coneBetween(
  material: MediaMaterial | undefined,
  baseRadius: number,
  base: Vec3,
  apexRadius: number,
  apex: Vec3,
): Shape | undefined {
  if (baseRadius > apexRadius) return coneBetween(material, apexRadius, apex, baseRadius, base);
  const hasArea = baseRadius >= 0 && apexRadius > 0 && length(subtract(apex, base)) > 0;
  return hasArea ? { kind: 'cone', material, base, baseRadius, apex, apexRadius } : undefined;
}

const torus: Parser = ({ numbers }, material) => {
  const [ringRadius, tubeRadius] = [numbers.number(RADIUS), numbers.number(RADIUS)];
  const [center, axis] = [numbers.vector(POINT), numbers.vector('three numbers for the axis')];
  const hasArea = ringRadius > 0 && tubeRadius > 0 && length(axis) > 0;
  return hasArea ? { kind: 'torus', material, center, axis, ringRadius, tubeRadius } : undefined;
};

const blob: Parser = ({ scanner, numbers }, material) => {
  const threshold = numbers.number("the blob's threshold");
  const balls: Blob['balls'][number][] = [];
  while (scanner.atNumber()) {
    balls.push({
      strength: numbers.number("a ball's strength"),
      radius: numbers.number(RADIUS),
      center: numbers.vector(POINT),
    });
  }
  const isSound =
    threshold > 0 && balls.length > 0 && balls.every(({ strength, radius }) => strength > 0 && radius > 0);
  return isSound ? { kind: 'blob', material, threshold, balls } : undefined;
};

const polygon: Parser = ({ scanner, numbers }, material) => {
  const positions: number[] = [];
  while (scanner.atNumber())
    positions.push(numbers.number(POINT), numbers.number(POINT), numbers.number(POINT));
  if (positions.length < 9 || length(areaVectorOf(positions)) === 0) return undefined;
  if (positions.length > 9) return { kind: 'polygon', material, positions, fillsOverlaps: true };
  const uvs = [positions[0], positions[1], positions[3], positions[4], positions[6], positions[7]];
  return facet(material, positions, undefined, uvs);
};

function areaVectorOf(positions: number[]): Vec3 {
  const fromFirst = (at: number): Vec3 => [
    positions[at] - positions[0],
    positions[at + 1] - positions[1],
    positions[at + 2] - positions[2],
  ];
  let sum = cross(fromFirst(3), fromFirst(6));
  for (let at = 9; at < positions.length; at += 3) sum = add(sum, cross(fromFirst(at - 3), fromFirst(at)));
  return sum;
}

interface Corner {
  point: Vec3;
  normal: Vec3;
  uv?: [number, number];
}

const triangle: Parser = ({ scanner, numbers }, material) => {
  const a = numbers.vector(POINT);
  const b = numbers.vector(POINT);
  const c = numbers.vector(POINT);
  if (!scanner.atNumber()) {
    return areParallel(subtract(b, a), subtract(c, a)) ? undefined : facet(material, joined(a, b, c));
  }
  return smoothFacet(material, [
    { point: a, normal: b },
    { point: c, normal: numbers.vector(NORMAL) },
    { point: numbers.vector(POINT), normal: numbers.vector(NORMAL) },
  ]);
};

const triangleuv: Parser = ({ numbers }, material) => {
  const corner = (): Corner => ({
    point: numbers.vector(POINT),
    normal: numbers.vector(NORMAL),
    uv: [numbers.number('u'), numbers.number('v')],
  });
  return smoothFacet(material, [corner(), corner(), corner()]);
};

/** The first normal says which side is the outside. */
function smoothFacet(material: MediaMaterial | undefined, [a, b, c]: Corner[]): Shape | undefined {
  const [toB, toC] = [subtract(b.point, a.point), subtract(c.point, a.point)];
  if (areParallel(toB, toC)) return undefined;
  const [second, third] = dot(cross(toB, toC), a.normal) < 0 ? [c, b] : [b, c];
  return facet(
    material,
    joined(a.point, second.point, third.point),
    joined(a.normal, second.normal, third.normal),
    a.uv && [a, second, third].flatMap(({ uv }) => uv ?? []),
  );
}

/** Each reads what follows the keyword and the surface. */
export const PRIMITIVES: Record<string, Parser> = {
  sphere,
  box,
  plane,
  disc,
  cylinder,
  cone,
  torus,
  blob,
  polygon,
  poly: polygon,
  triangle,
  triangleuv,
};
