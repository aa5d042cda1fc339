import type { AnyMaterial, Mesh, MeshData, Shape } from '../../../scene/shape';
import { untriangulate } from '../../../scene/untriangulate';
import { facesBack } from './facing';

const IN_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const TURNED_OVER = [0, 1, 2, 6, 7, 8, 3, 4, 5];

type Gathering = Mesh & { positions: number[]; normals: number[] | undefined };

/** Shapes that will share a tree. Loose triangles that are alike are gathered into meshes. */
export class ShapeList {
  readonly shapes: Shape[] = [];
  private meshes: Map<AnyMaterial | undefined, Gathering[]> | undefined;

  /** Once the list is full, puts flat polygons in place of the triangles that they were cut into. */
  restorePolygons(): void {
    for (const mesh of [...(this.meshes?.values() ?? [])].flat()) {
      if (mesh.normals) continue;
      const { material, hiddenFrom } = mesh;
      const { outlines, rest } = untriangulate(mesh.positions);
      mesh.positions = rest;
      for (const positions of outlines)
        this.shapes.push({ kind: 'polygon', positions, fillsOverlaps: true, material, hiddenFrom });
    }
  }

  addTriangle(triangle: MeshData, material: AnyMaterial | undefined, hiddenFrom: number): void {
    const { positions, normals } = triangle;
    this.meshes ??= new Map();
    const alike = this.meshes.get(material);
    let mesh = alike?.find((other) => other.hiddenFrom === hiddenFrom && !other.normals === !normals);
    if (!mesh) {
      mesh = { kind: 'mesh', positions: [], normals: normals && [], material, hiddenFrom };
      this.meshes.set(material, [...(alike ?? []), mesh]);
      this.shapes.push(mesh);
    }
    const order = facesBack(triangle, 0, 1, 2, true) ? TURNED_OVER : IN_ORDER;
    for (let at = 0; at < 9; at++) mesh.positions.push(positions[order[at]]);
    for (let at = 0; normals && at < 9; at++) mesh.normals?.push(normals[order[at]]);
  }
}
