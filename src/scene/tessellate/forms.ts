// Each simple shape as one of a few standard forms, and a transform, so that many shapes share their facets.

import type { Matrix } from '../matrix';
import type { Cone, MeshData, Polygon, Ring, Shape, Torus } from '../shape';
import { geometryOf, type IntricateShape, isIntricate } from '../shapes/table';
import { add, cross, length, scale, subtract, unit, type Vec3 } from '../vector';
import { polygonMesh } from './polygon';
import { boxMesh, coneMesh, planeMesh, prismMesh, ringMesh, sphereMesh, torusMesh } from './solids';

/** One fineness of a form. */
export interface Level {
  mesh: MeshData;
  /** How far its facets may lie from the true surface. */
  error: number;
}

export interface Form {
  /** Forms with the same key have the same levels. */
  key?: string;
  /** From the coarsest to the finest. */
  levels: () => Level[];
  ownFromForm: Matrix;
  /** How far the shape's proportions are from those of the form, which adds to each level's error. */
  misfit?: number;
  /** Its facets may leave out a part of the shape. */
  isRough?: boolean;
}

const SEGMENT_COUNTS = [8, 12, 16, 24, 48];
/** Fewer, since these are not shared. */
const FREE_SEGMENT_COUNTS = [12, 24];

/** Undefined for a shape that has no standard form. `poles` is the unit axis of a sphere. */
export function formOf(shape: Shape, poles: Vec3): Form | undefined {
  switch (shape.kind) {
    case 'sphere':
      return roundForm(
        'sphere',
        frameOf(shape.center, scale(poles, shape.radius), shape.radius),
        sphereMesh,
        2,
      );
    case 'cone':
      return coneForm(shape);
    case 'torus':
      return torusForm(shape);
    case 'ring':
      return ringForm(shape);
    case 'box':
      return {
        key: 'box',
        levels: () => [{ mesh: boxMesh(), error: 0 }],
        ownFromForm: boxFrame(shape.min, shape.max),
      };
    case 'plane': {
      const ownFromForm = frameOf(shape.point, unit(shape.normal), 1);
      return { key: 'plane', levels: planeLevels, ownFromForm, isRough: true };
    }
    case 'polygon':
      return polygonForm(shape);
    default:
      return isIntricate(shape) ? intricateForm(shape) : undefined;
  }
}

const MOST_KEPT_FORMS = 32;
const keptLevels = new Map<string, Level[]>();

/** Those of the first standard forms to be asked for are kept for later scenes. */
export function levelsOf({ key, levels }: Form): Level[] {
  const found = keptLevels.get(key ?? '') ?? levels();
  if (key && keptLevels.size < MOST_KEPT_FORMS) keptLevels.set(key, found);
  return found;
}

/** A small grid, and one that reaches the horizon. */
function planeLevels(): Level[] {
  return [
    { mesh: planeMesh(8, 4), error: Infinity },
    { mesh: planeMesh(24, 14), error: 0 },
  ];
}

function coneForm({ base, baseRadius, apex, apexRadius, isCapped = false }: Cone): Form {
  const radius = Math.max(baseRadius, apexRadius);
  const [bottom, top] = [rounded(baseRadius / radius), rounded(apexRadius / radius)];
  const frame = frameOf(scale(add(base, apex), 0.5), scale(subtract(apex, base), 0.5), radius);
  const meshOf = (segments: number): MeshData => (isCapped ? prismMesh : coneMesh)(bottom, top, segments);
  const misfit = Math.abs(bottom + top - (baseRadius + apexRadius) / radius);
  return { ...roundForm(`cone ${bottom} ${top} ${isCapped}`, frame, meshOf), misfit };
}

function torusForm({ center, axis, ringRadius, tubeRadius }: Torus): Form {
  const radius = ringRadius + tubeRadius;
  const tube = rounded(tubeRadius / radius);
  const frame = frameOf(center, scale(unit(axis), radius), radius);
  const meshOf = (segments: number): MeshData => torusMesh(1 - tube, tube, segments);
  // The tube has half as many segments, and so four times the error for its size.
  const form = roundForm(`torus ${tube}`, frame, meshOf, 1 + 4 * tube);
  return { ...form, misfit: 2 * Math.abs(tube - tubeRadius / radius) };
}

function ringForm({ center, u, v, innerRadius, outerRadius }: Ring): Form {
  const inner = 1 - rounded(1 - innerRadius / outerRadius);
  const [x, y] = [scale(u, outerRadius), scale(v, outerRadius)];
  const frame = matrixOf(x, y, scale(unit(cross(u, v)), length(x)), center);
  const form = roundForm(`ring ${inner}`, frame, (segments) => ringMesh(inner, segments));
  return { ...form, misfit: Math.abs(inner - innerRadius / outerRadius) };
}

/** An outline of many corners may cross itself, and then its triangles are not quite what it encloses. */
function polygonForm({ positions }: Polygon): Form {
  const levels = (): Level[] => [{ mesh: polygonMesh(positions), error: 0 }];
  return { levels, ownFromForm: boxFrame([-1, -1, -1], [1, 1, 1]), isRough: positions.length > 12 };
}

function intricateForm(shape: IntricateShape): Form | undefined {
  const { bounds, facets } = geometryOf(shape);
  if (!facets) return undefined;
  const { min, max } = bounds(shape);
  const ownFromForm = boxFrame(min, max);
  const inForm = (value: number, index: number): number =>
    (value - ownFromForm[12 + (index % 3)]) / ownFromForm[5 * (index % 3)];
  const levels = (): Level[] =>
    FREE_SEGMENT_COUNTS.map((segments) => {
      const mesh = facets(shape, segments);
      return {
        mesh: { ...mesh, positions: Float64Array.from(mesh.positions, inForm) },
        error: sagOf(segments),
      };
    });
  return { levels, ownFromForm, isRough: true };
}

/** How far a regular polygon lies within the unit circle. */
function sagOf(segments: number): number {
  return 1 - Math.cos(Math.PI / segments);
}

/** `sags` is the form's error over that of a polygon in the unit circle. */
function roundForm(key: string, ownFromForm: Matrix, meshOf: (segments: number) => MeshData, sags = 1): Form {
  const levelOf = (segments: number): Level => ({
    mesh: meshOf(segments),
    error: sags * sagOf(segments),
  });
  return { key, ownFromForm, levels: () => SEGMENT_COUNTS.map(levelOf) };
}

/** To two digits, so that there are few forms. */
function rounded(proportion: number): number {
  return Number(proportion.toPrecision(2));
}

/** Takes the cube from −1 to 1 to a box. A side of no length is given a little, so that there is an inverse. */
export function boxFrame(min: Vec3, max: Vec3): Matrix {
  const sides = subtract(max, min);
  const [x, y, z] = sides.map((side) => Math.max(side, 1e-9 * length(sides)) / 2);
  return matrixOf([x, 0, 0], [0, y, 0], [0, 0, z], scale(add(min, max), 0.5));
}

/** Takes z to the axis, and x and y to radii at right angles to it. */
function frameOf(origin: Vec3, axis: Vec3, radius: number): Matrix {
  const z = unit(axis);
  const x = unit(cross(Math.abs(z[1]) < 0.9 ? [0, 1, 0] : [0, 0, 1], z));
  return matrixOf(scale(x, radius), scale(cross(z, x), radius), axis, origin);
}

function matrixOf(x: Vec3, y: Vec3, z: Vec3, origin: Vec3): Matrix {
  return [...x, 0, ...y, 0, ...z, 0, ...origin, 1];
}
