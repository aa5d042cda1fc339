import { create } from '../memory/arena';
import { Surface } from '../shading/surface';
import { Faces, Hiding, RayKind } from '../shared/kinds';

/** Flat kinds come first, then the other simple ones, and last those that hold other shapes. */
export enum ShapeKind {
  Triangle,
  Polygon,
  Plane,
  Ring,
  Sphere,
  Cone,
  CappedCone,
  Box,
  Torus,
  Blob,
  Intricate,
  Instance,
  Solid,
  Combination,
}

enum Trait {
  Unbound = 1,
  Sealed = 2,
  Spills = 4,
  Convex = 8,
}

const ALL_FACES: u32 = 0xff;

/**
 * What every shape starts with. Each kind adds `intersect(ray)`, which on a hit within the ray's span calls
 * `ray.endAt` and returns true, and `normalAt(point)`, the unit normal of its front.
 */
@unmanaged
export class Shape {
  kind: u8 = 0;
  /** The `Faces` that each `RayKind` meets. */
  faces: u8 = 0;
  /** No part of it lets light through, unless by a surface that it takes from outside. */
  isOpaque: bool = false;
  traits: u8 = 0;
  surface: Surface | null = null;

  /** Some part of it has no surface, and takes that of an instance round it. */
  @inline get isUnbound(): bool {
    return this.has(Trait.Unbound);
  }

  /** A ray meets it just where it passes between inside and outside. */
  @inline get isSealed(): bool {
    return this.has(Trait.Sealed) && <u32>this.faces === ALL_FACES;
  }

  set isSealed(isSealed: bool) {
    this.setTrait(Trait.Sealed, isSealed);
  }

  /** Its inside reaches past the box round its surface. */
  @inline get spills(): bool {
    return this.has(Trait.Spills);
  }

  set spills(spills: bool) {
    this.setTrait(Trait.Spills, spills);
  }

  /** A ray that leaves its front cannot meet it again. */
  @inline get isConvex(): bool {
    return this.has(Trait.Convex);
  }

  set isConvex(isConvex: bool) {
    this.setTrait(Trait.Convex, isConvex);
  }

  @inline has(trait: Trait): bool {
    return (<i32>this.traits & trait) !== 0;
  }

  @inline setTrait(trait: Trait, isSet: bool): void {
    this.traits = <u8>(isSet ? <i32>this.traits | trait : <i32>this.traits & ~trait);
  }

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

export function createShape<T extends Shape>(kind: ShapeKind, material: usize, faces: Faces): T {
  const shape = create<T>();
  shape.kind = <u8>kind;
  shape.faces = <u8>facesByRayKind(faces);
  shape.surface = changetype<Surface | null>(material);
  shape.isOpaque = material === 0 || changetype<Surface>(material).isOpaque;
  shape.setTrait(Trait.Unbound, material === 0);
  shape.setTrait(Trait.Convex, kind <= ShapeKind.Box);
  const isClosed = kind === ShapeKind.Sphere || (kind >= ShapeKind.CappedCone && kind <= ShapeKind.Blob);
  shape.setTrait(Trait.Sealed, isClosed || kind === ShapeKind.Plane);
  return shape;
}

function facesByRayKind(faces: Faces): i32 {
  const visible = faces & Faces.Both;
  // Light comes in through the near wall of a shape that shows only its inside, as sight does. A shadow ray runs
  // against the light, so it is stopped by the outside.
  const shadowing = visible === Faces.Back ? Faces.Front : Faces.Both;
  const all =
    visible | (shadowing << RayKind.Shadow) | (visible << RayKind.Reflection) | (visible << RayKind.Bounce);
  return all & ~((faces >> Hiding.Shift) * Faces.Both);
}

/** A shape that holds others. Its surface is for those that have none. */
export function createCompound<T extends Shape>(
  kind: ShapeKind,
  surface: usize,
  faces: Faces,
  areOpaque: bool,
  areUnbound: bool,
): T {
  const compound = createShape<T>(kind, areUnbound ? surface : 0, faces);
  compound.isOpaque = compound.isOpaque && areOpaque;
  compound.setTrait(Trait.Unbound, compound.isUnbound && areUnbound);
  return compound;
}

/** The face that a ray meets, given the dot product of its direction and the front's normal. */
export function faceMet(alignment: f64): u32 {
  return Faces.Front + u32(alignment > 0);
}
