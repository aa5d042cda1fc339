// Which stretches of a ray each lamp can reach, and how much of their light is scattered back along it.

import { Lamp, LampShape } from '../lights/lamp';
import { black, isBlack, scaled } from '../math/color';
import { greater, lesser } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { lightArriving } from '../shading/layered/arriving';
import { Within } from '../shading/layered/within';
import { world } from '../world';
import { Phase } from './phase';
import { Sightline } from './sightline';

let isGathering = false;

/** Whether this thread's shadow ray comes from a sample of the air, and so is one of many that will be summed. */
export function isShadowOfAir(): bool {
  return isGathering;
}

/** A stretch of a ray that one lamp may light. A list of them is in the order of their starts. */
@unmanaged
export class Shaft {
  lamp!: Lamp;
  from: f64 = 0;
  to: f64 = 0;
  next: Shaft | null = null;

  /** Shortens it to its part within the lamp's cone or cylinder, which may be empty. */
  narrowToBeam(ray: Ray): void {
    const lamp = this.lamp;
    const offset = ray.origin.minus(lamp.place);
    const start = offset.dot(lamp.axis);
    const slope = ray.direction.dot(lamp.axis);
    if (slope > 0) this.from = greater(this.from, -start / slope);
    else if (slope < 0) this.to = lesser(this.to, -start / slope);
    else if (start < 0) this.to = 0;

    // The beam holds the points where a·t² + 2b·t + c is negative.
    if (lamp.beam === LampShape.Cone && lamp.outer === 0) return;
    const flare = lamp.beam === LampShape.Cone ? 1 / (lamp.outer * lamp.outer) : 1;
    const radius = lamp.beam === LampShape.Cone ? 0 : lamp.outer;
    const a = 1 - flare * slope * slope;
    const b = offset.dot(ray.direction) - flare * slope * start;
    const c = offset.dot(offset) - flare * start * start - radius * radius;
    const discriminant = b * b - a * c;
    if (discriminant <= 0) {
      if (a > 0 || (a === 0 && c > 0)) this.to = 0;
      return;
    }
    const q = -b - copysign(sqrt(discriminant), b);
    const near = lesser(q / a, c / q);
    const far = greater(q / a, c / q);
    // A ray that is steeper than the cone's side never leaves it, one way or the other.
    if (a >= 0 || slope > 0) this.from = greater(this.from, a >= 0 ? near : far);
    if (a >= 0 || slope < 0) this.to = lesser(this.to, a >= 0 ? far : near);
  }
}

/** The lamps that light a ray. */
@unmanaged
export class Shafts {
  ray!: Ray;
  within: Within | null = null;
  first: Shaft | null = null;
  /** The sum of their colours. */
  color: v128 = f32x4.splat(0);

  scatteredAt(t: f64, phase: Phase): v128 {
    const mark = markScratch();
    const point = this.ray.at(t);
    let sum = black();
    let shaft = this.first;
    isGathering = true;
    while (shaft !== null && shaft.from <= t) {
      const light = t <= shaft.to ? lightArriving(shaft.lamp, point, this.within) : black();
      if (!isBlack(light)) sum = f32x4.add(sum, scaled(light, phase.at(this.cosineWith(shaft.lamp, point))));
      shaft = shaft.next;
    }
    isGathering = false;
    releaseScratch(mark);
    return sum;
  }

  /** The lit stretches, with those that overlap joined. */
  joined(): Shaft | null {
    const head = borrow<Shaft>();
    head.to = -1;
    head.next = null;
    let last = head;
    let shaft = this.first;
    while (shaft !== null) {
      if (shaft.from > last.to) {
        last.next = createShaft(shaft.lamp, shaft.from, shaft.to);
        last = changetype<Shaft>(last.next);
      } else last.to = greater(last.to, shaft.to);
      shaft = shaft.next;
    }
    return head.next;
  }

  addAll(lamp: Lamp | null, length: f64, takesAll: bool): void {
    while (lamp !== null) {
      if (takesAll || (lamp.scatters && !lamp.isShadowless)) this.add(lamp, length);
      lamp = lamp.nextLamp;
    }
  }

  private add(lamp: Lamp, length: f64): void {
    const shaft = createShaft(lamp, 0, length);
    if (lamp.beam !== LampShape.All) shaft.narrowToBeam(this.ray);
    if (!(shaft.from < shaft.to)) return;
    this.color = f32x4.add(this.color, lamp.color);
    let before: Shaft | null = null;
    let after = this.first;
    while (after !== null && shaft.from > after.from) {
      before = after;
      after = after.next;
    }
    shaft.next = after;
    if (before === null) this.first = shaft;
    else before.next = shaft;
  }

  @inline private cosineWith(lamp: Lamp, point: Vec3): f64 {
    return lamp.isParallel
      ? -lamp.axis.dot(this.ray.direction)
      : point.toward(lamp.place).dot(this.ray.direction);
  }
}

function createShaft(lamp: Lamp, from: f64, to: f64): Shaft {
  const shaft = borrow<Shaft>();
  shaft.lamp = lamp;
  shaft.from = from;
  shaft.to = to;
  shaft.next = null;
  return shaft;
}

/** Of all lamps, or of those that cast shadows and are said to light the air. */
export function findShafts(sight: Sightline, takesAll: bool): Shafts {
  const shafts = borrow<Shafts>();
  shafts.ray = sight.ray;
  shafts.within = sight.within;
  shafts.first = null;
  shafts.color = black();
  const end = sight.end;
  if (end === null || !end.ignoresGlobalLamps)
    shafts.addAll(changetype<Lamp | null>(world.lights), sight.length, takesAll);
  if (end !== null) shafts.addAll(end.localLamps, sight.length, takesAll);
  return shafts;
}
