import { create } from '../memory/arena';
import { Material } from '../shading/material';
import { Faces } from '../shared/kinds';

/** Flat kinds come first. */
export enum ShapeKind {
  Triangle,
  Polygon,
  Ring,
  Sphere,
  Cone,
}

/** Where the faces that stop a shadow ray lie in `Shape.faces`. */
export const SHADOW_FACES: u32 = 2;

/**
 * What every shape starts with. Each kind adds `intersect(ray)`, which on a hit within the ray's span shortens the
 * ray and returns true, and `normalAt(point)`, the unit normal of its front.
 */
@unmanaged
export class Shape {
  kind: u8 = 0;
  /** The `Faces` that can be seen and, above them, those that stop shadow rays. */
  faces: u8 = 0;
  isOpaque: bool = false;
  material!: Material;

  @inline get isFlat(): bool {
    return <ShapeKind>this.kind <= ShapeKind.Ring;
  }
}

export function createShape<T extends Shape>(kind: ShapeKind, material: usize, visibleFaces: Faces): T {
  const shape = create<T>();
  shape.kind = <u8>kind;
  // Light comes in through the near wall of a shape that shows only its inside, as sight does. A shadow ray runs
  // against the light, so it is stopped by the outside.
  const shadowFaces = visibleFaces === Faces.Back ? Faces.Front : Faces.Both;
  shape.faces = <u8>(visibleFaces | (shadowFaces << SHADOW_FACES));
  shape.material = changetype<Material>(material);
  shape.isOpaque = shape.material.isOpaque;
  return shape;
}

/** The face that a ray meets, given the dot product of its direction and the front's normal. */
export function faceMet(alignment: f64): u32 {
  return Faces.Front + u32(alignment > 0);
}
