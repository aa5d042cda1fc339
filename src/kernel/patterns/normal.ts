import { Transform } from '../math/transform';
import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Hit } from '../shading/hit';
import { FieldKind } from '../shared/pattern-kinds';
import { BlendMap } from './blend-map';
import { Facets } from './crackle';
import { dentAt, targetOf } from './dispatch';
import { Field } from './field';
import { Quilt } from './geometric';
import { ImageMap } from './image-map';
import { Noise } from './noise';
import { Patterned } from './patterned';
import { Ripples } from './ripples';

/** A pattern that rises by 1 in a unit tilts the normal by about this much of the amount. */
const SLOPE_GAIN = 0.1;
const WRINKLE_OCTAVES = 10;

/** An entry of a slope map. */
@unmanaged
class Knot {
  height: f64 = 0;
  slope: f64 = 0;
}

/** See `Normal` in the scene model. */
@unmanaged
export class Normal {
  field!: Field;
  normals: Patterned | null = null;
  slopes: BlendMap | null = null;
  amount: f64 = 0;
  accuracy: f64 = 0;
  keepsHeight: bool = false;
  /** The field's pattern is a picture whose neighbouring pixels give the tilt. */
  isBumpMap: bool = false;

  /** The normal and the result are in the world's space. `point` is in the texture's, which `fromWorld` leads to. */
  perturb(normal: Vec3, point: Vec3, fromWorld: Transform | null, hit: Hit | null): Vec3 {
    if (!this.field.turnsBumps || this.field.source.kind === FieldKind.Uv)
      return this.tilted(normal, point, fromWorld, hit).unit();
    return this.turned(normal, point, fromWorld, hit).unit();
  }

  /** Tilts it in the pattern's own space. */
  private turned(normal: Vec3, point: Vec3, fromWorld: Transform | null, hit: Hit | null): Vec3 {
    const frame = this.field.frame;
    let inward = normal;
    if (fromWorld !== null) inward = carriedAlong(fromWorld, inward);
    if (frame !== null) inward = carriedAlong(frame, inward);
    if (!this.keepsHeight && inward !== normal) inward = inward.unit();
    let outward = this.tilted(inward, point, null, hit);
    if (frame !== null) outward = frame.normalBack(outward);
    return fromWorld === null ? outward : fromWorld.normalBack(outward);
  }

  private tilted(normal: Vec3, point: Vec3, fromWorld: Transform | null, hit: Hit | null): Vec3 {
    const normals = this.normals;
    if (normals !== null) return mixNormals(normals, normal, point, hit);
    const source = this.field.source;
    const amount = this.amount;
    if (this.isBumpMap) return changetype<ImageMap>(source).perturb(normal, this.warp(point), amount);
    switch (source.kind) {
      case FieldKind.Bumps:
        return normal.plusScaled(targetOf<Noise>(source).vectorAt(this.warp(point)), amount);
      case FieldKind.Dents:
        return normal.plusScaled(dentsAt(targetOf<Noise>(source), this.warp(point)), amount);
      case FieldKind.Wrinkles:
        return normal.plusScaled(wrinklesAt(targetOf<Noise>(source), this.warp(point)), amount);
      case FieldKind.Ripples:
        return normal.plusScaled(changetype<Ripples>(source).tiltAt(this.warp(point)), amount);
      case FieldKind.Quilted:
        return normal.plusScaled(changetype<Quilt>(source).bulgeAt(this.warp(point)), amount);
      case FieldKind.Facets:
        return changetype<Facets>(source).perturb(normal, this.warp(point));
      default:
        return normal.plusScaled(this.riseAt(point, fromWorld, hit), (-amount * SLOPE_GAIN) / this.accuracy);
    }
  }

  private warp(point: Vec3): Vec3 {
    return this.field.warp(point);
  }

  /** From the heights at the corners of a small tetrahedron, which is set out before the warps or after them. */
  private riseAt(point: Vec3, fromWorld: Transform | null, hit: Hit | null): Vec3 {
    const field = this.field;
    const centre = field.turnsBumps ? this.warp(point) : point;
    let rise = vec3(0, 0, 0);
    for (let i = 0; i < 4; i++) {
      const corner = tetrahedronCorner(i);
      const place = centre.plusScaled(
        fromWorld === null ? corner : fromWorld.direction(corner),
        this.accuracy,
      );
      const value = field.valueWithin(field.turnsBumps ? place : this.warp(place), hit);
      rise = rise.plusScaled(corner, this.heightOf(value));
    }
    return rise;
  }

  @inline private heightOf(value: f64): f64 {
    const slopes = this.slopes;
    return slopes === null ? value : heightOn(slopes, value);
  }
}

function tetrahedronCorner(index: i32): Vec3 {
  if (index === 3) return vec3(0, 1, 0);
  const reach = sqrt<f64>(8.0 / 9);
  if (index === 0) return vec3(reach, -1.0 / 3, 0);
  return vec3(-reach / 2, -1.0 / 3, index === 1 ? sqrt<f64>(2.0 / 3) : -sqrt<f64>(2.0 / 3));
}

/** Hermite's cubic between the two nearest knots. */
function heightOn(slopes: BlendMap, value: f64): f64 {
  const stop = slopes.find(value);
  const from = changetype<Knot>(stop.entry);
  const t = <f64>stop.shareAt(value);
  if (!(t > 0)) return from.height;
  const to = changetype<Knot>(stop.next.entry);
  const rise = to.height - from.height;
  const cubic = from.slope + to.slope - 2 * rise;
  return from.height + t * (from.slope + t * (rise - from.slope - cubic + t * cubic));
}

function mixNormals(normals: Patterned, normal: Vec3, point: Vec3, hit: Hit | null): Vec3 {
  const choice = normals.choose(point, hit);
  const sum = vec3(0, 0, 0);
  const mark = markScratch();
  for (let i = 0; i < choice.count; i++) {
    const entry = changetype<Normal>(choice.entry(i));
    const tilted = entry.perturb(normal, choice.point, null, hit);
    sum.copy(sum.plusScaled(tilted, choice.weight(i)));
    releaseScratch(mark);
  }
  return sum;
}

function dentsAt(noise: Noise, point: Vec3): Vec3 {
  return noise.vectorAt(point).times(dentAt(noise, point));
}

function wrinklesAt(noise: Noise, point: Vec3): Vec3 {
  let sum = f32x4.splat(0);
  let weight = f32x4.splat(1);
  let frequency: f64 = 1;
  for (let octave = 0; octave < WRINKLE_OCTAVES; octave++) {
    sum = f32x4.add(sum, f32x4.mul(f32x4.abs(noise.lattice.blend(point, frequency, true)), weight));
    frequency *= 2;
    weight = f32x4.mul(weight, f32x4.splat(0.5));
  }
  return vec3FromFloats(sum);
}

/** A normal, by the inverse of the transform's transpose. */
function carriedAlong(transform: Transform, normal: Vec3): Vec3 {
  const x = transform.column(0);
  const y = transform.column(1);
  const z = transform.column(2);
  const acrossX = y.cross(z);
  const sum = acrossX.times(normal.x).plus(x.cross(y.times(normal.z).plusScaled(z, -normal.y)));
  return sum.times(1 / x.dot(acrossX));
}

export function createKnot(height: f64, slope: f64): usize {
  const knot = create<Knot>();
  knot.height = height;
  knot.slope = slope;
  return changetype<usize>(knot);
}

export function createNormal(
  field: usize,
  normals: usize,
  slopes: usize,
  amount: f64,
  accuracy: f64,
  keepsHeight: bool,
  isBumpMap: bool,
): usize {
  const normal = create<Normal>();
  normal.field = changetype<Field>(field);
  normal.normals = changetype<Patterned | null>(normals);
  normal.slopes = changetype<BlendMap | null>(slopes);
  normal.amount = amount;
  normal.accuracy = accuracy;
  normal.keepsHeight = keepsHeight;
  normal.isBumpMap = isBumpMap;
  return changetype<usize>(normal);
}
