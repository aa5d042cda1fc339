import type { Material } from '../../scene/material';
import { MAX_PRIMITIVES, type Shape, type Sides } from '../../scene/shape';
import { length, subtract } from '../../scene/vector';
import type { TextScanner } from '../text-scanner';

/** A shape is undefined if it has no area. */
export type ShapeParser = (scanner: TextScanner, material: Material) => Shape | undefined;

/** Opaque shapes have one side: the inside, if their radius is negative. */
function sidesOf(material: Material, radius = 1): Sides {
  if (material.transmission[0] > 0) return 'both';
  return radius < 0 ? 'back' : 'front';
}

export const parseSphere: ShapeParser = (scanner, material) => {
  const center = scanner.vector("three numbers for the sphere's centre");
  const radius = scanner.number("the sphere's radius");
  if (radius === 0) return undefined;
  return { kind: 'sphere', material, sides: sidesOf(material, radius), center, radius: Math.abs(radius) };
};

export const parseCone: ShapeParser = (scanner, material) => {
  const base = scanner.vector("three numbers for the cone's base");
  const baseRadius = scanner.number("the radius of the cone's base");
  const apex = scanner.vector("three numbers for the cone's apex");
  const apexRadius = scanner.checkedNumber(
    "the radius of the cone's apex",
    "of the same sign as its base's",
    (radius) => radius * baseRadius >= 0,
  );
  if (baseRadius + apexRadius === 0 || length(subtract(apex, base)) === 0) return undefined;
  return {
    kind: 'cone',
    material,
    sides: sidesOf(material, baseRadius + apexRadius),
    base,
    baseRadius: Math.abs(baseRadius),
    apex,
    apexRadius: Math.abs(apexRadius),
  };
};

export const parsePolygon: ShapeParser = (scanner, material) => {
  const positions = new Array<number>(3 * parseCornerCount(scanner));
  for (let i = 0; i < positions.length; i++)
    positions[i] = scanner.number("three numbers for the polygon's corner");
  return { kind: 'polygon', material, sides: sidesOf(material), positions };
};

/** Patches often make up surfaces that do not close, such as the teapot's, so both sides show. */
export const parsePatch: ShapeParser = (scanner, material) => {
  const positions = new Array<number>(3 * parseCornerCount(scanner));
  const normals = new Array<number>(positions.length);
  for (let corner = 0; corner < positions.length; corner += 3) {
    for (let i = 0; i < 3; i++)
      positions[corner + i] = scanner.number("three numbers for the patch's corner");
    for (let i = 0; i < 3; i++) normals[corner + i] = scanner.number("three numbers for the corner's normal");
  }
  return { kind: 'polygon', material, sides: 'both', positions, normals };
};

function parseCornerCount(scanner: TextScanner): number {
  return scanner.integer('the number of corners', 3, MAX_PRIMITIVES / 10);
}
