import { addToGroup } from '../bvh/group';
import { inverseOf, PLACEMENT_BYTES } from '../math/placements';
import { greater, lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { keep } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';
import { ballReach } from './sphere';
import { wholeLine } from './stretch';

/** Where a ray runs through a ball, or a rod or one of its ends. The field is `strength · (a·s² + c)²`. */
@unmanaged
export class Chord {
  entry: f64 = 0;
  exit: f64 = 0;
  /** The distance from which `s` counts. */
  tZero: f64 = 0;
  a: f64 = 0;
  c: f64 = 0;
  strength: f64 = 0;
}

export const CHORD_BYTES: usize = offsetof<Chord>();

/** A ball, or a rod with round ends, of a blob. It is a shape only so that a tree can hold it. */
@unmanaged
export class BlobPart extends Shape {
  startX: f64 = 0;
  startY: f64 = 0;
  startZ: f64 = 0;
  axisX: f64 = 0;
  axisY: f64 = 0;
  axisZ: f64 = 0;
  length: f64 = 0;
  inverseRadiusSquared: f64 = 0;
  strength: f64 = 0;
  ownFromBlob: Transform | null = null;

  @inline get start(): Vec3 {
    return vec3In(this, offsetof<BlobPart>('startX'));
  }

  @inline get axis(): Vec3 {
    return vec3In(this, offsetof<BlobPart>('axisX'));
  }

  fieldAt(point: Vec3): f64 {
    const depth = this.depthAt(this.offsetOf(point));
    return this.strength * depth * depth;
  }

  /** A quarter of the field's gradient, turned round. */
  fallAt(point: Vec3): Vec3 {
    const offset = this.offsetOf(point);
    const fall = offset.times(this.strength * this.depthAt(offset) * this.inverseRadiusSquared);
    const own = this.ownFromBlob;
    return own === null
      ? fall
      : vec3(own.column(0).dot(fall), own.column(1).dot(fall), own.column(2).dot(fall));
  }

  /** Writes up to three chords from an address on, and returns the address after them. */
  writeChords(ray: Ray, address: usize): usize {
    const own = this.ownFromBlob;
    const direction = own === null ? ray.direction : own.direction(ray.direction);
    const origin = (own === null ? ray.origin : own.point(ray.origin)).minus(this.start);
    if (this.length === 0) return this.writeChord(address, origin, direction, -Infinity, Infinity);

    const height = origin.dot(this.axis);
    const climb = direction.dot(this.axis);
    const across = direction.plusScaled(this.axis, -climb);
    const side = origin.plusScaled(this.axis, -height);
    if (this.writeChord(address, side, across, -Infinity, Infinity) === address) return address;
    // The ray is level with the shaft between these distances, and with one of the ends on each side of them.
    const shaft = wholeLine();
    shaft.keepInSlab(height, climb, 0, this.length);
    const fromEnd = origin.plusScaled(this.axis, -this.length);
    if (climb === 0 && shaft.start > shaft.end)
      return this.writeChord(address, height < 0 ? origin : fromEnd, direction, -Infinity, Infinity);
    const chord = changetype<Chord>(address);
    const entry = chord.entry;
    const exit = chord.exit;
    chord.entry = greater(entry, shaft.start);
    chord.exit = lesser(exit, shaft.end);
    if (chord.entry < chord.exit) address += CHORD_BYTES;
    if (entry < shaft.start)
      address = this.writeChord(address, climb > 0 ? origin : fromEnd, direction, -Infinity, shaft.start);
    return exit > shaft.end
      ? this.writeChord(address, climb > 0 ? fromEnd : origin, direction, shaft.end, Infinity)
      : address;
  }

  /** The part between two distances where `from + t · step` is within the radius. */
  private writeChord(address: usize, from: Vec3, step: Vec3, start: f64, end: f64): usize {
    const speedSquared = step.dot(step);
    const approach = from.dot(step);
    const tClosest = speedSquared > 1e-30 ? -approach / speedSquared : 0;
    const missX = from.x + tClosest * step.x;
    const missY = from.y + tClosest * step.y;
    const missZ = from.z + tClosest * step.z;
    const depth = 1 - (missX * missX + missY * missY + missZ * missZ) * this.inverseRadiusSquared;
    if (depth <= 0) return address;
    const a = speedSquared * this.inverseRadiusSquared;
    const halfChord = sqrt(depth / a);
    const chord = changetype<Chord>(address);
    chord.entry = greater(start, tClosest - halfChord);
    chord.exit = lesser(end, tClosest + halfChord);
    chord.tZero = tClosest;
    chord.a = a;
    chord.c = -depth;
    chord.strength = this.strength;
    return chord.entry < chord.exit ? address + CHORD_BYTES : address;
  }

  /** From the nearest point of the axis, in the part's own space. */
  @inline private offsetOf(point: Vec3): Vec3 {
    const own = this.ownFromBlob;
    const offset = (own === null ? point : own.point(point)).minus(this.start);
    return offset.plusScaled(this.axis, -greater<f64>(0, lesser(offset.dot(this.axis), this.length)));
  }

  @inline private depthAt(offset: Vec3): f64 {
    return greater<f64>(0, 1 - offset.dot(offset) * this.inverseRadiusSquared);
  }
}

/** Adds to a group that is for `addBlob` alone. `material` and `placement`, a transform and its inverse, may be 0. */
export function addBlobPart(
  material: usize,
  startX: f64,
  startY: f64,
  startZ: f64,
  endX: f64,
  endY: f64,
  endZ: f64,
  radius: f64,
  strength: f64,
  placement: usize,
): void {
  if (!(radius > 0) || strength === 0) return;
  const mark = markScratch();
  const part = createShape<BlobPart>(ShapeKind.Blob, material, Faces.Both);
  let start = part.start.set(startX, startY, startZ);
  let end = vec3(endX, endY, endZ);
  part.length = end.minus(start).length();
  if (part.length > 0) part.axis.copy(start.toward(end));
  part.inverseRadiusSquared = 1 / (radius * radius);
  part.strength = strength;
  const reach = vec3(radius, radius, radius);
  if (placement !== 0) {
    const m = changetype<Transform>(keep(placement, PLACEMENT_BYTES));
    part.ownFromBlob = inverseOf(m);
    start = m.point(start);
    end = m.point(end);
    reach.copy(ballReach(m, radius));
  }
  addToGroup(
    part,
    f32x4.pmin(start.minus(reach).toFloats(), end.minus(reach).toFloats()),
    f32x4.pmax(start.plus(reach).toFloats(), end.plus(reach).toFloats()),
  );
  releaseScratch(mark);
}
