// A sphere and a torus lie round the origin. The others stand on it, along z.
import { ModelError } from '../runtime/errors';
import type { MeshData, Shape } from '../scene/shape';
import type { Vec3 } from '../scene/vector';
import * as check from './check';
import { Patch } from './parts';
import { meshOf, patchOfMeshes, type Smoothing, sheetMesh } from './patch';
import { onCircle, revolvedSheet, SEGMENTS } from './sweeps';

export interface RoundOptions extends Smoothing {
  /** Default: 1. */
  radius?: number;
  /** Makes it of facets, so many round. Default: it is exactly round. */
  segments?: number;
}

export interface ConeOptions extends RoundOptions {
  /** Default: 1. */
  height?: number;
  /** Default: `radius` for a cylinder, and 0 for a cone. */
  topRadius?: number;
  /** Leaves out its ends. */
  open?: boolean;
}

export interface PrismOptions extends Pick<ConeOptions, 'radius' | 'topRadius' | 'height' | 'open'> {
  /** Default: 6. The radii are those of the corners, and one side faces −y. */
  sides?: number;
}

export interface TorusOptions extends RoundOptions {
  /** Default: a quarter of `radius`, which is that of the tube's middle. */
  tubeRadius?: number;
}

export interface GridOptions {
  /** Along x and y. Default: 1 each. */
  size?: check.Vec2;
  /** Default: 8. */
  columns?: number;
  /** Default: as many as the columns. */
  rows?: number;
}

const ROUND = { radius: check.positive, segments: check.whole(3), smooth: check.flag };
const UPRIGHT = {
  radius: check.notNegative,
  topRadius: check.notNegative,
  height: check.positive,
  open: check.flag,
};

export function sphere(options: RoundOptions = {}): Patch {
  const { radius = 1, smooth = true, ...cut } = check.options('sphere', options, ROUND);
  return roundPatch({ kind: 'sphere', center: [0, 0, 0], radius }, { smooth, ...cut }, (segments) => {
    const rows = Math.ceil(segments / 2);
    const outline = (row: number): check.Vec2 => onCircle(row / rows / 2 - 0.25, radius);
    return [revolvedSheet('sphere', [segments, rows], outline, smooth)];
  });
}

export function torus(options: TorusOptions = {}): Patch {
  const given = check.options('torus', options, { ...ROUND, tubeRadius: check.positive });
  const { radius = 1, tubeRadius = radius / 4, smooth = true } = given;
  const exact: Shape = { kind: 'torus', center: [0, 0, 0], axis: [0, 0, 1], ringRadius: radius, tubeRadius };
  return roundPatch(exact, given, (segments) => {
    const rows = Math.max(3, Math.ceil(segments / 2));
    const outline = (row: number): check.Vec2 => {
      const [outward, z] = onCircle(row / rows, tubeRadius);
      return [radius + outward, z];
    };
    return [revolvedSheet('torus', [segments, rows], outline, smooth)];
  });
}

export function cylinder(options: ConeOptions = {}): Patch {
  return taper('cylinder', check.options('cylinder', options, { ...ROUND, ...UPRIGHT }));
}

export function cone(options: ConeOptions = {}): Patch {
  return taper('cone', { topRadius: 0, ...check.options('cone', options, { ...ROUND, ...UPRIGHT }) });
}

export function prism(options: PrismOptions = {}): Patch {
  const { sides = 6, ...rest } = check.options('prism', options, { ...UPRIGHT, sides: check.whole(3) });
  return taper('prism', { ...rest, segments: sides, smooth: false });
}

/** Its size along x, y and z. */
export function box(options: { size?: Vec3 } = {}): Patch {
  const { size = [1, 1, 1] } = check.options('box', options, { size: check.vector });
  const [width, depth, height] = check.listOf(check.positive)('box: size', size);
  const rim = (z: number): Vec3[] =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => [(x * width) / 2, (y * depth) / 2, z]);
  return patchOfMeshes([drumMesh('box', rim(0), rim(height), { smooth: false })]);
}

/** A flat sheet round the origin, which faces up. */
export function grid(options: GridOptions = {}): Patch {
  const given = check.options('grid', options, {
    size: check.pair,
    columns: check.whole(1),
    rows: check.whole(1),
  });
  const { size = [1, 1], columns = 8, rows = columns } = given;
  const [width, depth] = check.listOf(check.positive)('grid: size', size);
  const pointAt = (column: number, row: number): Vec3 => [
    (column / columns - 0.5) * width,
    (row / rows - 0.5) * depth,
    0,
  ];
  return patchOfMeshes([sheetMesh('grid', [columns, rows], pointAt, false)], true);
}

function taper(name: string, options: ConeOptions): Patch {
  const { radius = 1, topRadius = radius, height = 1, open = false } = options;
  if (radius === 0 && topRadius === 0)
    throw new ModelError(`${name}: radius and topRadius must not both be 0`);
  const ends = { base: [0, 0, 0], baseRadius: radius, apex: [0, 0, height], apexRadius: topRadius } as const;
  return roundPatch({ kind: 'cone', ...ends, isCapped: !open }, options, (sides) => {
    check.checkFacetCount(name, 2 * sides);
    const rim = (size: number, z: number): Vec3[] =>
      Array.from({ length: sides }, (_, i) => [...onCircle((i + 0.5) / sides - 0.25, size), z]);
    return [drumMesh(name, rim(radius, 0), rim(topRadius, height), options)];
  });
}

/** Joins two counter-clockwise rims, either of which may be all one point. */
function drumMesh(name: string, base: Vec3[], top: Vec3[], { open, smooth = true }: ConeOptions): MeshData {
  const count = base.length;
  const [hasBase, hasTop] = [base, top].map(([[x, y]]) => x !== 0 || y !== 0);
  const walls = base.map((_, i) => {
    const next = (i + 1) % count;
    return [i, ...(hasBase ? [next] : []), ...(hasTop ? [count + next] : []), count + i];
  });
  const lids = open ? [] : [base.map((_, i) => count - 1 - i), top.map((_, i) => count + i)];
  return meshOf(name, [...base, ...top], [...walls, ...lids], smooth);
}

function roundPatch(
  exact: Shape,
  { segments, smooth = true, open }: ConeOptions,
  cut: (segments: number) => MeshData[],
): Patch {
  if (segments !== undefined || !smooth) return patchOfMeshes(cut(segments ?? SEGMENTS), open);
  return new Patch({ shapes: [exact], facets: () => cut(SEGMENTS), isOpen: open });
}
