// Meshes of the simple shapes, round the origin and with z as their axis. `segments` go once round it.

import type { MeshData } from '../shape';
import { unit, type Vec3 } from '../vector';
import { facetMesh, gridMesh } from './grid';
import { onCircle } from './rows';

/** A point of an outline that is turned round the z axis, and its outward normal. */
type Profile = (v: number) => readonly [radius: number, z: number, outward: number, upward: number];

function revolvedMesh(segments: number, rows: number, profile: Profile): MeshData {
  return gridMesh(segments, rows, (u, v) => {
    const [x, y] = onCircle(u);
    const [radius, z, outward, upward] = profile(v);
    return { position: [x * radius, y * radius, z], normal: unit([x * outward, y * outward, upward]) };
  });
}

/** Of radius 1. */
export function sphereMesh(segments: number): MeshData {
  return revolvedMesh(segments, Math.ceil(segments / 2), (v) => {
    const [radius, z] = onCircle(v / 2 - 0.25);
    return [radius, z, radius, z];
  });
}

/** From z = −1 to 1, with open ends. */
export function coneMesh(baseRadius: number, apexRadius: number, segments: number): MeshData {
  return revolvedMesh(segments, 1, (v) => [
    v ? apexRadius : baseRadius,
    2 * v - 1,
    2,
    baseRadius - apexRadius,
  ]);
}

/** From z = −1 to 1, with flat sides and closed ends. */
export function prismMesh(baseRadius: number, apexRadius: number, segments: number): MeshData {
  const rim = (radius: number, z: number): Vec3[] =>
    Array.from({ length: segments }, (_, i) => {
      const [x, y] = onCircle(i / segments);
      return [x * radius, y * radius, z];
    });
  const [base, apex] = [rim(baseRadius, -1), rim(apexRadius, 1)];
  const sides = base.map((_, i) => [base[i], base[(i + 1) % segments], apex[(i + 1) % segments], apex[i]]);
  return facetMesh([...sides, base.toReversed(), apex]);
}

export function torusMesh(ringRadius: number, tubeRadius: number, segments: number): MeshData {
  return revolvedMesh(segments, Math.max(4, Math.ceil(segments / 2)), (v) => {
    const [outward, upward] = onCircle(v);
    return [ringRadius + tubeRadius * outward, tubeRadius * upward, outward, upward];
  });
}

/** Its outer radius is 1, and its front faces along z. */
export function ringMesh(innerRadius: number, segments: number): MeshData {
  return revolvedMesh(segments, 1, (v) => [v ? innerRadius : 1, 0, 0, 1]);
}

/** From −1 to 1 each way. */
export function boxMesh(): MeshData {
  const square = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return facetMesh(
    [0, 1, 2].flatMap((axis) =>
      [-1, 1].map((side) =>
        square.map(([u, v]): Vec3 => {
          const corner = [side, u * side, v];
          return [corner[(3 - axis) % 3], corner[(4 - axis) % 3], corner[(5 - axis) % 3]];
        }),
      ),
    ),
  );
}

const GROWTH = 1.7;

/** The plane z = 0: squares of side 1 for so many cells each way from the origin, and then ever longer cells. */
export function planeMesh(evenCells: number, growingCells: number): MeshData {
  const half = evenCells + growingCells;
  const lineAt = (share: number): number => {
    const step = Math.round((2 * share - 1) * half);
    const beyond = Math.abs(step) - evenCells;
    return beyond > 0
      ? Math.sign(step) * (evenCells + Math.round((2 * (GROWTH ** beyond - 1)) / (GROWTH - 1)))
      : step;
  };
  return gridMesh(2 * half, 2 * half, (u, v) => ({ position: [lineAt(u), lineAt(v), 0], normal: [0, 0, 1] }));
}
