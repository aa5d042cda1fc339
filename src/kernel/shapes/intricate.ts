import { addToGroup } from '../bvh/group';
import { Vec3, vec3At } from '../math/vec3';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';

/**
 * A shape whose test costs far more than an indirect call, so no dispatch lists it. Its class has:
 * - `intersect(ray)`, which may leave two numbers of its own in `ray.u` and `ray.v` with each hit;
 * - `normalAt(point, u, v)`, the unit normal of its front;
 * - `contains(point)`;
 * - `uvAt(point, u, v)`, its own texture coordinates.
 */
@unmanaged
export class Intricate extends Shape {
  intersectIndex: u32 = 0;
  normalIndex: u32 = 0;
  containsIndex: u32 = 0;
  uvIndex: u32 = 0;

  @inline callIntersect(ray: Ray): bool {
    return call_indirect<bool>(this.intersectIndex, this, ray);
  }

  @inline callNormalAt(point: Vec3, u: f64, v: f64): Vec3 {
    return call_indirect<Vec3>(this.normalIndex, this, point, u, v);
  }

  @inline callContains(point: Vec3): bool {
    return call_indirect<bool>(this.containsIndex, this, point);
  }

  @inline callUvAt(point: Vec3, u: f64, v: f64): Vec3 {
    return call_indirect<Vec3>(this.uvIndex, this, point, u, v);
  }
}

/** Tells the type checker what an intricate shape has. The compiler binds each call to the shape's own class. */
@unmanaged
abstract class IntricateMethods extends Intricate {
  abstract intersect(ray: Ray): bool;
  abstract normalAt(point: Vec3, u: f64, v: f64): Vec3;
  abstract contains(point: Vec3): bool;
  abstract uvAt(point: Vec3, u: f64, v: f64): Vec3;
}

/** Makes the shape and adds it to the current group. The caller then fills in its fields. */
export function addIntricate<T extends IntricateMethods>(
  material: usize,
  faces: Faces,
  min: v128,
  max: v128,
  spills: bool = false,
): T {
  const shape = createShape<T>(ShapeKind.Intricate, material, faces);
  shape.intersectIndex = ((self: T, ray: Ray): bool => self.intersect(ray)).index;
  shape.normalIndex = ((self: T, point: Vec3, u: f64, v: f64): Vec3 => self.normalAt(point, u, v)).index;
  shape.containsIndex = ((self: T, point: Vec3): bool => self.contains(point)).index;
  shape.uvIndex = ((self: T, point: Vec3, u: f64, v: f64): Vec3 => self.uvAt(point, u, v)).index;
  shape.spills = spills;
  addToGroup(shape, min, max);
  return shape;
}

/** As `addIntricate`, where `box` holds the least corner and the greatest. */
export function addInBox<T extends IntricateMethods>(
  material: usize,
  faces: Faces,
  box: usize,
  spills: bool = false,
): T {
  return addIntricate<T>(material, faces, vec3At(box, 0).toFloats(), vec3At(box, 1).toFloats(), spills);
}

/** The way in which a function grows fastest. Any way will do at a cone's tip, or where it has overflowed. */
export function unitGradient(gradient: Vec3): Vec3 {
  const square = gradient.dot(gradient);
  return square > 1e-300 && square < Infinity ? gradient.unit() : gradient.set(0, 1, 0);
}
