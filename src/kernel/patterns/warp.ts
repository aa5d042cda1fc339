// See `Warp` in the scene model.

import { lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { Projection } from '../shared/pattern-kinds';
import { power } from './curves';
import { wholeOf } from './indices';
import { keepVector } from './kept';
import { project } from './projection';
import { Scatter } from './scatter';
import { Turbulence } from './turbulence';

enum WarpKind {
  Transform,
  Turbulence,
  Repeat,
  BlackHole,
  Wrapping,
}

@unmanaged
export class Warp {
  kind: WarpKind = WarpKind.Transform;
  next: Warp | null = null;

  @inline apply(point: Vec3): Vec3 {
    return this.kind === WarpKind.Transform ? changetype<TransformWarp>(this).moved(point) : this.bend(point);
  }

  private bend(point: Vec3): Vec3 {
    switch (this.kind) {
      case WarpKind.Turbulence:
        return changetype<TurbulenceWarp>(this).turbulence.displace(point);
      case WarpKind.Repeat:
        return changetype<Repeat>(this).moved(point);
      case WarpKind.BlackHole:
        return changetype<BlackHole>(this).moved(point);
      default:
        return changetype<Wrapping>(this).moved(point);
    }
  }
}

@unmanaged
class TransformWarp extends Warp {
  inward!: Transform;

  /** As `Transform.point`, but with no vector in between, since nearly every look-up comes this way. */
  @inline moved(p: Vec3): Vec3 {
    const m = this.inward;
    return vec3(
      m.xx * p.x + m.yx * p.y + m.zx * p.z + m.shiftX,
      m.xy * p.x + m.yy * p.y + m.zy * p.z + m.shiftY,
      m.xz * p.x + m.yz * p.y + m.zz * p.z + m.shiftZ,
    );
  }
}

@unmanaged
class TurbulenceWarp extends Warp {
  turbulence!: Turbulence;
}

@unmanaged
class Repeat extends Warp {
  axis: usize = 0;
  width: f64 = 0;
  /** `width` along the axis. */
  step!: Vec3;
  offset!: Vec3;
  flip!: Vec3;

  moved(point: Vec3): Vec3 {
    const slab = floor(point.along(this.axis) / this.width);
    let within = point.plusScaled(this.step, -slab);
    if (wholeOf(slab) & 1) {
      within = product(within, this.flip);
      if (this.flip.along(this.axis) < 0) within = within.plus(this.step);
    }
    return within.plusScaled(this.offset, slab);
  }
}

@unmanaged
class BlackHole extends Warp {
  centre!: Vec3;
  spacing!: Vec3;
  spread!: Vec3;
  scatter: Scatter | null = null;
  radius: f64 = 0;
  strength: f64 = 0;
  falloff: f64 = 0;
  isInverse: bool = false;

  moved(point: Vec3): Vec3 {
    const spacing = this.spacing;
    const cell = vec3(cellOf(point.x, spacing.x), cellOf(point.y, spacing.y), cellOf(point.z, spacing.z));
    let outward = point.minus(this.centre).minus(product(cell, spacing));
    const scatter = this.scatter;
    if (scatter !== null) outward = outward.minus(product(scatter.offsetIn(cell), this.spread));
    const depth = 1 - outward.length() / this.radius;
    if (!(depth > 0)) return point;
    const pull = lesser<f64>(power(depth, this.falloff) * this.strength, 1);
    return point.plusScaled(outward, this.isInverse ? -pull : pull);
  }
}

@unmanaged
class Wrapping extends Warp {
  projection: Projection = Projection.Planar;
  orientation!: Vec3;
  distancePower: f64 = 0;
  size: f64 = 0;

  moved(point: Vec3): Vec3 {
    const isFlat = this.projection === Projection.Planar;
    const on = isFlat ? vec3(point.x, point.y, this.size) : project(point, this.projection, this.size);
    if (this.distancePower !== 0) {
      const stretch = power(on.z, this.distancePower);
      on.x *= stretch;
      if (this.projection !== Projection.Cylindrical) on.y *= stretch;
    }
    const axis = this.orientation;
    return vec3(
      axis.x * on.z + (axis.y + axis.z) * on.x,
      (axis.x + axis.z) * on.y - axis.y * on.z,
      axis.y * on.y + axis.z * on.z - axis.x * on.x,
    );
  }
}

function product(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

function cellOf(x: f64, spacing: f64): f64 {
  return spacing > 0 ? floor(x / spacing) : 0;
}

function prepend<T extends Warp>(kind: WarpKind, next: usize): T {
  const warp = create<T>();
  warp.kind = kind;
  warp.next = changetype<Warp | null>(next);
  return warp;
}

export function prependTransformWarp(next: usize, inward: usize): usize {
  const warp = prepend<TransformWarp>(WarpKind.Transform, next);
  warp.inward = changetype<Transform>(inward);
  return changetype<usize>(warp);
}

export function prependTurbulenceWarp(next: usize, turbulence: usize): usize {
  const warp = prepend<TurbulenceWarp>(WarpKind.Turbulence, next);
  warp.turbulence = changetype<Turbulence>(turbulence);
  return changetype<usize>(warp);
}

/** `vectors` are the step, the offset and the flip. */
export function prependRepeatWarp(next: usize, axis: usize, vectors: usize): usize {
  const warp = prepend<Repeat>(WarpKind.Repeat, next);
  warp.axis = axis;
  warp.step = keepVector(vectors, 0);
  warp.offset = keepVector(vectors, 1);
  warp.flip = keepVector(vectors, 2);
  warp.width = warp.step.along(axis);
  return changetype<usize>(warp);
}

/** `vectors` are the centre, the spacing and the spread. */
export function prependBlackHole(
  next: usize,
  scatter: usize,
  vectors: usize,
  radius: f64,
  strength: f64,
  falloff: f64,
  isInverse: bool,
): usize {
  const warp = prepend<BlackHole>(WarpKind.BlackHole, next);
  warp.scatter = changetype<Scatter | null>(scatter);
  warp.centre = keepVector(vectors, 0);
  warp.spacing = keepVector(vectors, 1);
  warp.spread = keepVector(vectors, 2);
  warp.radius = radius;
  warp.strength = strength;
  warp.falloff = falloff;
  warp.isInverse = isInverse;
  return changetype<usize>(warp);
}

export function prependWrapping(
  next: usize,
  projection: Projection,
  orientation: usize,
  distancePower: f64,
  size: f64,
): usize {
  const warp = prepend<Wrapping>(WarpKind.Wrapping, next);
  warp.projection = projection;
  warp.orientation = keepVector(orientation, 0);
  warp.distancePower = distancePower;
  warp.size = size;
  return changetype<usize>(warp);
}
