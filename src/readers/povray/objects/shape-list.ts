import type { AnyMaterial, Mesh, MeshData, Shape } from '../../../scene/shape';

type Gathering = Mesh & { positions: number[]; normals: number[] | undefined };

/** Shapes that will share a tree. Loose triangles that are alike are gathered into meshes. */
export class ShapeList {
  readonly shapes: Shape[] = [];
  private meshes: Map<AnyMaterial | undefined, Gathering[]> | undefined;

  addTriangle({ positions, normals }: MeshData, material: AnyMaterial | undefined, hiddenFrom: number): void {
    this.meshes ??= new Map();
    const alike = this.meshes.get(material);
    let mesh = alike?.find((other) => other.hiddenFrom === hiddenFrom && !other.normals === !normals);
    if (!mesh) {
      mesh = { kind: 'mesh', positions: [], normals: normals && [], material, hiddenFrom };
      this.meshes.set(material, [...(alike ?? []), mesh]);
      this.shapes.push(mesh);
    }
    for (let at = 0; at < 9; at++) mesh.positions.push(positions[at]);
    for (let at = 0; normals && at < 9; at++) mesh.normals?.push(normals[at]);
  }
}
