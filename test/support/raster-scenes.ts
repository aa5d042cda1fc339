import { aimCamera } from '../../src/scene/camera';
import { DEFAULT_MATERIAL } from '../../src/scene/material';
import type { Scene } from '../../src/scene/scene';
import type { MeshData, Shape } from '../../src/scene/shape';
import { gridMesh } from '../../src/scene/tessellate/grid';
import { add, BLACK, cross, grey, type Rgb, scale, subtract, unit, type Vec3 } from '../../src/scene/vector';

/** A material that has its colour in any light. */
export function glowing(glow: Rgb) {
  return { ...DEFAULT_MATERIAL, diffuse: BLACK, glow };
}

/** Seen from z = 10, where the plane z = 0 spans −5 to 5 each way. */
export function sceneOf(shapes: Shape[], changes: Partial<Scene> = {}): Scene {
  return {
    size: { width: 100, height: 100 },
    camera: aimCamera([0, 0, 10], [0, 0, -1], [0, 1, 0], { width: 0.5, height: 0.5 }),
    shapes,
    lights: [{ kind: 'point', color: grey(0.9), position: [-6, 8, 12] }],
    ambientLight: grey(0.15),
    background: BLACK,
    shading: { model: 'whitted', maxDepth: 6, cutoff: 0 },
    sampling: { kind: 'fixed', count: 1 },
    ...changes,
  };
}

/** A thick trefoil knot of twice `columns` × `rows` triangles, which hides and shades itself. */
export function knotMesh(columns: number, rows: number): MeshData {
  const spine = (angle: number): Vec3 => [
    1.2 * (Math.sin(angle) + 2 * Math.sin(2 * angle)),
    1.2 * (Math.cos(angle) - 2 * Math.cos(2 * angle)),
    -1.3 * Math.sin(3 * angle),
  ];
  const { positions, normals, indices } = gridMesh(columns, rows, (u, v) => {
    const [along, round] = [2 * Math.PI * u, 2 * Math.PI * v];
    const tangent = unit(subtract(spine(along + 1e-4), spine(along)));
    const side = unit(cross(tangent, [0, 0, 1]));
    const normal = add(scale(side, Math.cos(round)), scale(cross(side, tangent), Math.sin(round)));
    return { position: add(spine(along), scale(normal, 0.9)), normal };
  });
  return { positions, normals, indices };
}

export function objOf({ positions, indices = [] }: MeshData): string {
  const triples = (numbers: ArrayLike<number>): number[][] =>
    Array.from({ length: numbers.length / 3 }, (_, i) => [0, 1, 2].map((part) => numbers[3 * i + part]));
  return [
    ...triples(positions).map((point) => `v ${point.join(' ')}`),
    ...triples(indices).map((corners) => `f ${corners.map((corner) => corner + 1).join(' ')}`),
  ].join('\n');
}
