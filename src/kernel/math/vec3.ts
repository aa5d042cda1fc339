import { borrow } from '../memory/scratch';
import { greater, inverseRoot } from './scalar';

/**
 * A point or direction. Arithmetic gives a new vector in scratch memory, so it reads like values. Each such step
 * costs a store and a load, about ten cycles, so the few chains that every ray waits for use plain numbers.
 */
@unmanaged
export class Vec3 {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;

  @inline set(x: f64, y: f64, z: f64): Vec3 {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  @inline setUnit(x: f64, y: f64, z: f64): Vec3 {
    const factor = inverseRoot(x * x + y * y + z * z);
    return this.set(x * factor, y * factor, z * factor);
  }

  @inline copy(other: Vec3): Vec3 {
    return this.set(other.x, other.y, other.z);
  }

  /** Axis 0 is x. */
  @inline along(axis: usize): f64 {
    return load<f64>(changetype<usize>(this) + (axis << 3));
  }

  @inline plus(other: Vec3): Vec3 {
    return vec3(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  @inline minus(other: Vec3): Vec3 {
    return vec3(this.x - other.x, this.y - other.y, this.z - other.z);
  }

  @inline times(factor: f64): Vec3 {
    return vec3(this.x * factor, this.y * factor, this.z * factor);
  }

  @inline plusScaled(other: Vec3, factor: f64): Vec3 {
    return vec3(this.x + other.x * factor, this.y + other.y * factor, this.z + other.z * factor);
  }

  @inline dot(other: Vec3): f64 {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  @inline cross(other: Vec3): Vec3 {
    return vec3(
      this.y * other.z - this.z * other.y,
      this.z * other.x - this.x * other.z,
      this.x * other.y - this.y * other.x,
    );
  }

  @inline length(): f64 {
    return sqrt(this.dot(this));
  }

  @inline unit(): Vec3 {
    return borrow<Vec3>().setUnit(this.x, this.y, this.z);
  }

  /** The unit vector from this point to another. */
  @inline toward(other: Vec3): Vec3 {
    return borrow<Vec3>().setUnit(other.x - this.x, other.y - this.y, other.z - this.z);
  }

  /** This direction after a bounce off a surface with the given unit normal. */
  @inline mirrored(normal: Vec3): Vec3 {
    return this.plusScaled(normal, -2 * this.dot(normal));
  }

  @inline dominantAxis(): usize {
    const x = abs(this.x);
    const y = abs(this.y);
    return abs(this.z) > greater(x, y) ? 2 : usize(y > x);
  }

  @inline toFloats(): v128 {
    return f32x4(<f32>this.x, <f32>this.y, <f32>this.z, 0);
  }
}

export function vec3(x: f64, y: f64, z: f64): Vec3 {
  return borrow<Vec3>().set(x, y, z);
}

export function vec3FromFloats(floats: v128): Vec3 {
  return vec3(f32x4.extract_lane(floats, 0), f32x4.extract_lane(floats, 1), f32x4.extract_lane(floats, 2));
}

/** AssemblyScript cannot embed one class in another, so an owner declares three f64 fields and views them with this. */
export function vec3In<Owner>(owner: Owner, offset: usize): Vec3 {
  return changetype<Vec3>(changetype<usize>(owner) + offset);
}

/** Element `index` of an array of x, y, z triples. */
export function vec3At(array: usize, index: i32): Vec3 {
  return changetype<Vec3>(array + <usize>index * offsetof<Vec3>());
}

/** The axis after `axis`, in the cycle x, y, z. */
export function nextAxis(axis: usize): usize {
  return (1 << axis) & 3;
}
