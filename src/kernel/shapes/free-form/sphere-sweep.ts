import { borrowNumbers, borrowZeros, evaluate, numberAt } from '../../math/polynomial';
import { greater } from '../../math/scalar';
import { Vec3, vec3 } from '../../math/vec3';
import { keep } from '../../memory/arena';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { createRay, Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addIntricate, Intricate } from '../intricate';
import { Cubic, cubicIn } from './cubic';
import { addSquare, findPlaces, mayBePositive } from './envelope';
import { Branch, searchParts } from './parts';

/** A piece of the path is x, y, z and the radius as cubics. */
const PIECE_BYTES: usize = 4 * offsetof<Cubic>();
const RADIUS: usize = 3;

/** Where a ray runs through the balls of one stretch of a piece, and the places of the first and last of them. */
@unmanaged
class Chord {
  entry: f64 = 0;
  exit: f64 = 0;
  entryPlace: f64 = 0;
  exitPlace: f64 = 0;

  @inline clear(): Chord {
    this.entry = Infinity;
    this.exit = -Infinity;
    return this;
  }

  @inline include(place: f64, t: f64, halfLength: f64): void {
    if (t - halfLength < this.entry) {
      this.entry = t - halfLength;
      this.entryPlace = place;
    }
    if (t + halfLength > this.exit) {
      this.exit = t + halfLength;
      this.exitPlace = place;
    }
  }

  /**
   * Ends a probe at the entry or, if it starts within the chord, at its start, with the exit in `v`. Its `u` is the
   * piece and half the place on that.
   */
  offerTo(probe: Ray, piece: u32): bool {
    if (this.exit <= probe.tMin || this.entry > probe.tMax || probe.isExit) return false;
    const startsInside = this.entry <= probe.tMin;
    probe.endAt(greater(this.entry, probe.tMin), startsInside);
    probe.u = piece + 0.5 * (startsInside ? this.exitPlace : this.entryPlace);
    probe.v = this.exit;
    return true;
  }
}

/** The union of the balls along a path (van Wijk, "Ray Tracing Objects Defined by Sweeping a Sphere", 1985). */
@unmanaged
export class SphereSweep extends Intricate {
  pieces: usize = 0;
  root: usize = 0;
  degree: i32 = 0;

  @inline piece(index: u32): usize {
    return this.pieces + <usize>index * PIECE_BYTES;
  }

  /** From inside, goes from chord to chord until none holds the place reached. */
  intersect(ray: Ray): bool {
    const mark = markScratch();
    const probe = createRay(ray.origin, ray.direction, ray.tMin);
    let isHit: bool = false;
    while (!isHit && this.search(probe, ray.tMax)) {
      const isExit = probe.isExit;
      let t = probe.tMax;
      let u = probe.u;
      while (isExit && probe.isExit && t <= ray.tMax) {
        t = probe.v;
        u = probe.u;
        probe.tMin = t;
        this.search(probe, t);
      }
      isHit = ray.tryEndAt(this, t, isExit);
      if (isHit) ray.u = u;
      else if (t >= ray.tMax) break;
      probe.tMin = t;
    }
    releaseScratch(mark);
    return isHit;
  }

  private search(probe: Ray, tMax: f64): bool {
    probe.endAt(tMax, false);
    return searchParts(this, this.root, probe);
  }

  /** The ball at place s holds the ray where it is within √room(s) of along(s). */
  intersectPart(index: u32, probe: Ray): bool {
    const mark = markScratch();
    const degree = this.degree;
    const piece = this.piece(index);
    const x = cubicIn(piece, 0).plus(-probe.originX);
    const y = cubicIn(piece, 1).plus(-probe.originY);
    const z = cubicIn(piece, 2).plus(-probe.originZ);
    const along = x.times(probe.directionX).addScaled(y, probe.directionY).addScaled(z, probe.directionZ);
    const room = borrowZeros(7);
    addSquare(room, 1, cubicIn(piece, RADIUS));
    addSquare(room, -1, x.addScaled(along, -probe.directionX));
    addSquare(room, -1, y.addScaled(along, -probe.directionY));
    addSquare(room, -1, z.addScaled(along, -probe.directionZ));

    let isHit: bool = false;
    if (mayBePositive(room, 2 * degree)) {
      const places = borrowNumbers(6 * degree);
      const count = findPlaces(along, room, degree, places);
      const chord = borrow<Chord>().clear();
      for (let i = 0; i < count; i++) {
        const place = numberAt(places, i);
        const roomThere = evaluate(room, 2 * degree, place);
        if (roomThere > 0) chord.include(place, along.at(place), sqrt(roomThere));
        if (roomThere > 0 && i < count - 1) continue;
        if (chord.offerTo(probe, index)) isHit = true;
        chord.clear();
      }
    }
    releaseScratch(mark);
    return isHit;
  }

  normalAt(point: Vec3, u: f64, _v: f64): Vec3 {
    const piece = this.piece(<u32>u);
    const place = 2 * (u - floor(u));
    return vec3(cubicIn(piece, 0).at(place), cubicIn(piece, 1).at(place), cubicIn(piece, 2).at(place)).toward(
      point,
    );
  }

  contains(point: Vec3): bool {
    return this.search(createRay(point, vec3(0.48, 0.6, 0.64), 0), 0);
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

/** The box round the balls at its four Bézier control points. */
function coverPiece(branch: Branch, piece: usize, index: u32): void {
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  for (let i = 0; i < 4; i++) {
    const center = f32x4(
      <f32>cubicIn(piece, 0).control(i),
      <f32>cubicIn(piece, 1).control(i),
      <f32>cubicIn(piece, 2).control(i),
      0,
    );
    const radius = f32x4.splat(<f32>abs(cubicIn(piece, RADIUS).control(i)));
    min = f32x4.pmin(min, f32x4.sub(center, radius));
    max = f32x4.pmax(max, f32x4.add(center, radius));
  }
  branch.setPart(index, min, max);
}

/** Neighbours on the path are near each other, so quarters of it make a good tree. */
function cover(branch: Branch, pieces: usize, first: u32, count: u32): void {
  if (count === 1) {
    coverPiece(branch, pieces + <usize>first * PIECE_BYTES, first);
    return;
  }
  const mark = markScratch();
  const child = borrow<Branch>();
  const parts: u32 = count < 4 ? count : 4;
  branch.startNode();
  for (let part: u32 = 0; part < parts; part++) {
    const start = (count * part) / parts;
    cover(child, pieces, first + start, (count * (part + 1)) / parts - start);
    branch.adopt(part, child);
  }
  releaseScratch(mark);
}

export function addSphereSweep(material: usize, faces: Faces, pieces: usize, count: u32, degree: i32): void {
  const mark = markScratch();
  const whole = borrow<Branch>();
  cover(whole, pieces, 0, count);
  const sweep = addIntricate<SphereSweep>(material, faces, whole.min, whole.max);
  sweep.pieces = keep(pieces, <usize>count * PIECE_BYTES);
  sweep.root = whole.child;
  sweep.isSealed = true;
  sweep.degree = degree;
  releaseScratch(mark);
}
