import { addToGroup } from '../bvh/group';
import { greater, lesser } from '../math/scalar';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { keep } from '../memory/arena';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { FARTHEST_HIT, Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { Quartic } from './implicit';
import { createShape, Shape, ShapeKind } from './shape';

@unmanaged
class Ball {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  radius: f64 = 0;
  strength: f64 = 0;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Ball>('x'));
  }

  /** The ball's field is this times (d² − radius²)². */
  @inline get weight(): f64 {
    return this.strength / (this.radius * this.radius * this.radius * this.radius);
  }
}

/** Where a ray runs through a ball. */
@unmanaged
class Chord {
  entry: f64 = 0;
  exit: f64 = 0;
  weight: f64 = 0;
}

const CHORD_BYTES: usize = 32;

/** Soft objects (Wyvill, McPheeters and Wyvill, 1986). Between any two balls' edges, the field along a ray is a quartic. */
@unmanaged
export class Blob extends Shape {
  threshold: f64 = 0;
  balls: usize = 0;
  ballCount: i32 = 0;

  @inline ball(index: i32): Ball {
    return changetype<Ball>(this.balls + <usize>index * offsetof<Ball>());
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const chords = this.borrowChords(ray);
    const chordsEnd = markScratch();
    let isHit: bool = false;
    let start = nextEdge(chords, chordsEnd, -FARTHEST_HIT);
    while (!isHit && start < lesser(ray.tMax, FARTHEST_HIT)) {
      const end = nextEdge(chords, chordsEnd, start);
      if (end > ray.tMin && end < FARTHEST_HIT)
        isHit = this.intersectBetween(ray, chords, chordsEnd, start, end);
      releaseScratch(chordsEnd);
      start = end;
    }
    releaseScratch(mark);
    return isHit;
  }

  /** They lie from the address returned to the top of the scratch memory. */
  private borrowChords(ray: Ray): usize {
    const chords = markScratch();
    for (let index = 0; index < this.ballCount; index++) {
      const ball = this.ball(index);
      const mark = markScratch();
      const tClosest = ball.center.minus(ray.origin).dot(ray.direction);
      const miss = ray.at(tClosest).minus(ball.center);
      const halfChord = sqrt(greater<f64>(0, ball.radius * ball.radius - miss.dot(miss)));
      releaseScratch(mark);
      if (halfChord === 0 || tClosest + halfChord < ray.tMin) continue;
      const chord = changetype<Chord>(borrowBytes(CHORD_BYTES));
      chord.entry = tClosest - halfChord;
      chord.exit = tClosest + halfChord;
      chord.weight = ball.weight;
    }
    return chords;
  }

  private intersectBetween(ray: Ray, chords: usize, chordsEnd: usize, start: f64, end: f64): bool {
    const middle = (start + end) / 2;
    const quartic = borrow<Quartic>().setConstant(this.threshold);
    for (let address = chords; address < chordsEnd; address += CHORD_BYTES) {
      const chord = changetype<Chord>(address);
      if (chord.entry > start || chord.exit < end) continue;
      quartic.addSquared(
        -chord.weight,
        middle - (chord.entry + chord.exit) / 2,
        (middle - chord.entry) * (middle - chord.exit),
      );
    }
    return quartic.fourth !== 0 && quartic.intersect(this, ray, middle, end - middle);
  }

  normalAt(point: Vec3): Vec3 {
    const sum = vec3(0, 0, 0);
    const mark = markScratch();
    for (let index = 0; index < this.ballCount; index++) {
      const ball = this.ball(index);
      const offset = point.minus(ball.center);
      sum.copy(
        sum.plusScaled(offset, ball.weight * greater<f64>(0, ball.radius * ball.radius - offset.dot(offset))),
      );
      releaseScratch(mark);
    }
    return sum.unit();
  }
}

/** The first place after `t` where the ray enters or leaves a ball. */
function nextEdge(chords: usize, chordsEnd: usize, t: f64): f64 {
  let next = FARTHEST_HIT;
  for (let address = chords; address < chordsEnd; address += CHORD_BYTES) {
    const chord = changetype<Chord>(address);
    if (chord.exit > t) next = lesser(next, chord.entry > t ? chord.entry : chord.exit);
  }
  return next;
}

/** `balls` holds a centre, a radius and a strength for each. */
export function addBlob(material: usize, faces: Faces, threshold: f64, balls: usize, ballCount: i32): void {
  if (ballCount === 0) return;
  const blob = createShape<Blob>(ShapeKind.Blob, material, faces);
  blob.threshold = threshold;
  blob.balls = keep(balls, <usize>ballCount * offsetof<Ball>());
  blob.ballCount = ballCount;
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  for (let index = 0; index < ballCount; index++) {
    const reach = f32x4.splat(<f32>blob.ball(index).radius);
    min = f32x4.pmin(min, f32x4.sub(blob.ball(index).center.toFloats(), reach));
    max = f32x4.pmax(max, f32x4.add(blob.ball(index).center.toFloats(), reach));
  }
  addToGroup(blob, min, max);
}
