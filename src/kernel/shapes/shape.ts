import { create } from '../memory/arena';
import { Surface } from '../shading/surface';
import { Faces } from '../shared/kinds';

/** Flat kinds come first, then the other simple ones, and last those that hold other shapes. */
export enum ShapeKind {
  Triangle,
  Polygon,
  Plane,
  Ring,
  Sphere,
  Cone,
  Box,
  Torus,
  Blob,
  Intricate,
  Instance,
  Combination,
}

/** Where the faces that stop a shadow ray lie in `Shape.faces`. */
export const SHADOW_FACES: u32 = 2;

/**
 * What every shape starts with. Each kind adds `intersect(ray)`, which on a hit within the ray's span calls
 * `ray.endAt` and returns true, and `normalAt(point)`, the unit normal of its front.
 */
@unmanaged
export class Shape {
  kind: u8 = 0;
  /** The `Faces` that can be seen and, above them, those that stop shadow rays. */
  faces: u8 = 0;
  /** No part of it lets light through, unless by a surface that it takes from outside. */
  isOpaque: bool = false;
  /** Some part of it has no surface, and takes that of an instance round it. */
  isUnbound: bool = false;
  surface: Surface | null = null;

  /** Flat or convex, and quick to test. */
  @inline get isSimple(): bool {
    return <ShapeKind>this.kind <= ShapeKind.Cone;
  }

  @inline get isCompound(): bool {
    return <ShapeKind>this.kind >= ShapeKind.Instance;
  }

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
  shape.surface = changetype<Surface | null>(material);
  shape.isUnbound = material === 0;
  shape.isOpaque = material === 0 || changetype<Surface>(material).isOpaque;
  return shape;
}

/** A shape that holds others. Its surface is for those that have none. */
export function createCompound<T extends Shape>(
  kind: ShapeKind,
  surface: usize,
  areOpaque: bool,
  areUnbound: bool,
): T {
  const compound = createShape<T>(kind, areUnbound ? surface : 0, Faces.Both);
  compound.isOpaque = compound.isOpaque && areOpaque;
  compound.isUnbound = compound.isUnbound && areUnbound;
  return compound;
}

/** The face that a ray meets, given the dot product of its direction and the front's normal. */
export function faceMet(alignment: f64): u32 {
  return Faces.Front + u32(alignment > 0);
}
