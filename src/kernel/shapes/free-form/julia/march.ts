// A ray is sampled four places at a time, in single precision, at the set's own step or farther apart where there is room.

import { greater, lesser } from '../../../math/scalar';
import { markScratch, releaseScratch } from '../../../memory/scratch';
import { Ray } from '../../../ray';
import { borrowStretch } from '../../stretch';
import { Julia } from './julia';
import { plus, times } from './lanes';

export const INSIDE: f32 = -1;
const TOLERANCE = 1e-5;
/** Takes a ray that starts on the surface clear of the doubt about where that is. */
const GAP = 2e-4;
/** An estimate of room is far too large near a point where the formula is flat. */
const LONGEST_STRIDE = 0.15;
/** Farther along a ray than this, a step could be lost in rounding. */
const FARTHEST = 1e10;
const ALL = 15;

@unmanaged
abstract class Sampled extends Julia {
  /** For each of four points, `INSIDE` or a distance within which the set is not expected. */
  abstract roomsAt(x: v128, y: v128, z: v128): v128;
}

export function holds<T extends Sampled>(set: T, x: f64, y: f64, z: f64): bool {
  return insidesOf(set.roomsAt(f32x4.splat(<f32>x), f32x4.splat(<f32>y), f32x4.splat(<f32>z))) !== 0;
}

export function march<T extends Sampled>(set: T, ray: Ray): bool {
  const mark = markScratch();
  const run = borrowStretch(ray.tMin + GAP, ray.tMax).keepInBall(ray, set.reach + GAP);
  const far = run.end;
  let t = run.start;
  releaseScratch(mark);
  if (!(t < far && far < FARTHEST)) return false;

  let room = f32x4.extract_lane(roomsAlong(set, ray, t, 0), 0);
  while (far - t > TOLERANCE) {
    const stride = lesser(greater(set.step, lesser<f64>(room, LONGEST_STRIDE)), (far - t) / 4);
    const rooms = roomsAlong(set, ray, t, stride);
    const changes = insidesOf(rooms) ^ (room < 0 ? ALL : 0);
    // A stride is safe if the room at its two ends covers it. The first always is.
    const earlier = v128.shuffle<f32>(rooms, f32x4.splat(Infinity), 4, 0, 1, 2);
    const doubts =
      stride > set.step ? i32x4.bitmask(f32x4.lt(f32x4.add(earlier, rooms), f32x4.splat(<f32>stride))) : 0;
    const safe = ctz(doubts | 16);
    const last = lesser(ctz(changes | 16), safe - 1);
    t += last * stride;
    if ((changes >> last) & 1 && ray.tryEndAt(set, closeIn(set, ray, t, stride, room < 0), room < 0))
      return true;
    t += stride;
    room = laneOf(rooms, last);
  }
  return false;
}

/** The side changes within `stride` after `t`. Gives a place just inside. */
function closeIn<T extends Sampled>(set: T, ray: Ray, t: f64, stride: f64, startsInside: bool): f64 {
  while (!ray.stopsAtAnyHit && stride > TOLERANCE) {
    stride /= 5;
    t += stride * ctz((insidesOf(roomsAlong(set, ray, t, stride)) ^ (startsInside ? ALL : 0)) | 16);
  }
  return startsInside ? t : lesser(t + stride, ray.tMax);
}

/** At the four places that follow `t`. */
function roomsAlong<T extends Sampled>(set: T, ray: Ray, t: f64, stride: f64): v128 {
  const steps = times(f32x4(1, 2, 3, 4), <f32>stride);
  return set.roomsAt(
    plus(times(steps, <f32>ray.directionX), <f32>(ray.originX + t * ray.directionX)),
    plus(times(steps, <f32>ray.directionY), <f32>(ray.originY + t * ray.directionY)),
    plus(times(steps, <f32>ray.directionZ), <f32>(ray.originZ + t * ray.directionZ)),
  );
}

function insidesOf(rooms: v128): i32 {
  return i32x4.bitmask(f32x4.lt(rooms, f32x4.splat(0)));
}

function laneOf(lanes: v128, lane: i32): f32 {
  return f32x4.extract_lane(i8x16.swizzle(lanes, i32x4.splat(0x03020100 + 0x04040404 * lane)), 0);
}
