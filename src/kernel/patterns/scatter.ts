// One random point in each unit cell, and the nearest of them to a place. Worley, "A Cellular Texture Basis
// Function", 1996. Each thread remembers the points round the cells that it has been in lately.

import { lesser } from '../math/scalar';
import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { create } from '../memory/arena';
import { borrowBytes, threadCache } from '../memory/scratch';
import { Lattice } from '../textures/lattice-noise';
import { power } from './curves';
import { wholeOf } from './indices';
import { keepAsFloats } from './kept';

const POINT_COUNT = 4096;
/** Points lie four to a group: their x, then y, then z. */
const GROUP_BYTES: usize = 3 * sizeof<v128>();
/** For the 27 cells that touch, and then the 54 that are one step further along one axis. */
const INNER_GROUPS = 7;
const ALL_GROUPS = 21;
const SLOT_COUNT = 256;
const FAR_AWAY: f32 = 100;

/** The points round one cell, measured from its corner. They follow this header. */
@unmanaged
class Neighbourhood {
  /** The cell, and the address of the `Scatter`. */
  key: v128 = i32x4.splat(0);
  hasOuter: bool = false;

  @inline group(index: i32): usize {
    return changetype<usize>(this) + 2 * sizeof<v128>() + <usize>index * GROUP_BYTES;
  }

  @inline place(index: i32): usize {
    return this.group(index >> 2) + <usize>(index & 3) * sizeof<f32>();
  }

  @inline put(index: i32, point: v128): void {
    const place = this.place(index);
    v128.store32_lane(place, point, 0);
    v128.store32_lane(place, point, 1, 16);
    v128.store32_lane(place, point, 2, 32);
  }

  pointAt(index: i32): Vec3 {
    const place = this.place(index);
    return vec3(load<f32>(place), load<f32>(place, 16), load<f32>(place, 32));
  }
}

const SLOT_BYTES: usize = 2 * sizeof<v128>() + <usize>ALL_GROUPS * GROUP_BYTES;

@unmanaged
export class Scatter {
  lattice!: Lattice;
  points: usize = 0;

  /** From 0 to 1 on each axis. */
  @inline pointIn(i: i32, j: i32, k: i32): v128 {
    return v128.load(this.points + <usize>this.lattice.hashOf(i, j, k) * sizeof<v128>());
  }

  offsetIn(cell: Vec3): Vec3 {
    return vec3FromFloats(this.pointIn(wholeOf(cell.x), wholeOf(cell.y), wholeOf(cell.z)));
  }

  /** The three least distances, to the power `metric`. Only the first `needed` are sure. Sets `nearest`, if given. */
  search(point: Vec3, metric: f64, needed: i32, nearest: Vec3 | null): v128 {
    const cell = vec3(floor(point.x), floor(point.y), floor(point.z));
    const within = point.minus(cell).toFloats();
    const around = this.around(wholeOf(cell.x), wholeOf(cell.y), wholeOf(cell.z));
    const distances = borrowBytes(<usize>ALL_GROUPS * sizeof<v128>());
    measure(around, within, metric, distances, 0, INNER_GROUPS);
    let least = leastThree(distances, INNER_GROUPS);

    // Every outer point is at least a cell beyond the nearest wall.
    const toWalls = f32x4.pmin(within, f32x4.sub(f32x4.splat(1), within));
    const toWall = lesser(
      lesser(f32x4.extract_lane(toWalls, 0), f32x4.extract_lane(toWalls, 1)),
      f32x4.extract_lane(toWalls, 2),
    );
    const areSure = i32x4.bitmask(f32x4.le(least, f32x4.splat(<f32>power(1.0 + toWall, metric))));
    if (((areSure >> (needed - 1)) & 1) === 0) {
      if (!around.hasOuter) this.fillOuter(around);
      measure(around, within, metric, distances, INNER_GROUPS, ALL_GROUPS);
      least = leastThree(distances, ALL_GROUPS);
    }
    if (nearest !== null)
      nearest.copy(cell.plus(around.pointAt(indexOf(distances, f32x4.extract_lane(least, 0)))));
    return least;
  }

  @inline private around(i: i32, j: i32, k: i32): Neighbourhood {
    const slot = <usize>((i + 19 * j + 83 * k) & (SLOT_COUNT - 1));
    const around = changetype<Neighbourhood>(threadCache() + slot * SLOT_BYTES);
    const key = i32x4(i, j, k, changetype<i32>(this));
    if (v128.any_true(v128.xor(around.key, key))) {
      around.key = key;
      around.hasOuter = false;
      this.fillInner(around, i, j, k);
    }
    return around;
  }

  private fillInner(around: Neighbourhood, i: i32, j: i32, k: i32): void {
    const lattice = this.lattice;
    let count = 0;
    for (let x = -1; x <= 1; x++) {
      for (let y = -1; y <= 1; y++) {
        const column = lattice.shuffled(lattice.shuffled(i + x) ^ (j + y));
        let corner = f32x4(<f32>x, <f32>y, -1, 0);
        for (let z = -1; z <= 1; z++) {
          const point = v128.load(this.points + <usize>lattice.shuffled(column ^ (k + z)) * sizeof<v128>());
          around.put(count++, f32x4.add(corner, point));
          corner = f32x4.add(corner, f32x4(0, 0, 1, 0));
        }
      }
    }
    around.put(count, f32x4.splat(FAR_AWAY));
  }

  private fillOuter(around: Neighbourhood): void {
    let count = 4 * INNER_GROUPS;
    for (let far = -2; far <= 2; far += 4) {
      for (let side = 0; side < 9; side++) {
        let step = i32x4(far, (side % 3) - 1, side / 3 - 1, 0);
        for (let axis = 0; axis < 3; axis++) {
          const cell = i32x4.add(around.key, step);
          const point = this.pointIn(
            i32x4.extract_lane(cell, 0),
            i32x4.extract_lane(cell, 1),
            i32x4.extract_lane(cell, 2),
          );
          around.put(count++, f32x4.add(f32x4.convert_i32x4_s(step), point));
          step = v128.shuffle<i32>(step, step, 2, 0, 1, 3);
        }
      }
    }
    while (count < 4 * ALL_GROUPS) around.put(count++, f32x4.splat(FAR_AWAY));
    around.hasOuter = true;
  }
}

function measure(
  around: Neighbourhood,
  place: v128,
  metric: f64,
  distances: usize,
  first: i32,
  end: i32,
): void {
  const placeX = v128.shuffle<f32>(place, place, 0, 0, 0, 0);
  const placeY = v128.shuffle<f32>(place, place, 1, 1, 1, 1);
  const placeZ = v128.shuffle<f32>(place, place, 2, 2, 2, 2);
  const isEuclidean = metric === 2;
  for (let index = first; index < end; index++) {
    const group = around.group(index);
    const x = f32x4.sub(v128.load(group), placeX);
    const y = f32x4.sub(v128.load(group, 16), placeY);
    const z = f32x4.sub(v128.load(group, 32), placeZ);
    const sum = isEuclidean
      ? f32x4.add(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)), f32x4.mul(z, z))
      : f32x4.add(f32x4.add(powers(x, metric), powers(y, metric)), powers(z, metric));
    v128.store(distances + <usize>index * sizeof<v128>(), sum);
  }
}

/** Of the lanes' sizes. */
function powers(lanes: v128, exponent: f64): v128 {
  const sizes = f32x4.abs(lanes);
  if (exponent === floor(exponent) && exponent <= 16) {
    let product = sizes;
    for (let count = exponent; count > 1; count--) product = f32x4.mul(product, sizes);
    return product;
  }
  return f32x4(
    <f32>power(f32x4.extract_lane(sizes, 0), exponent),
    <f32>power(f32x4.extract_lane(sizes, 1), exponent),
    <f32>power(f32x4.extract_lane(sizes, 2), exponent),
    <f32>power(f32x4.extract_lane(sizes, 3), exponent),
  );
}

/** Each lane keeps its own least three, and then the lanes are merged in pairs. */
function leastThree(distances: usize, groupCount: i32): v128 {
  let first = f32x4.splat(f32.POSITIVE_INFINITY);
  let second = first;
  let third = first;
  for (let group = 0; group < groupCount; group++) {
    const next = v128.load(distances + <usize>group * sizeof<v128>());
    third = f32x4.pmin(third, f32x4.pmax(second, next));
    second = f32x4.pmin(second, f32x4.pmax(first, next));
    first = f32x4.pmin(first, next);
  }
  for (let round = 0; round < 2; round++) {
    const otherFirst = partners(first, round);
    const otherSecond = partners(second, round);
    const crossed = f32x4.pmin(f32x4.pmax(first, otherSecond), f32x4.pmax(second, otherFirst));
    third = f32x4.pmin(f32x4.pmin(third, partners(third, round)), crossed);
    second = f32x4.pmin(f32x4.pmin(second, otherSecond), f32x4.pmax(first, otherFirst));
    first = f32x4.pmin(first, otherFirst);
  }
  return v128.shuffle<f32>(v128.shuffle<f32>(first, second, 0, 4, 1, 5), third, 0, 1, 4, 5);
}

function partners(lanes: v128, round: i32): v128 {
  return round === 0
    ? v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1)
    : v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2);
}

function indexOf(distances: usize, distance: f32): i32 {
  for (let group = 0; group < ALL_GROUPS; group++) {
    const found = i32x4.bitmask(
      f32x4.eq(v128.load(distances + <usize>group * sizeof<v128>()), f32x4.splat(distance)),
    );
    if (found !== 0) return 4 * group + ctz(found);
  }
  return 0;
}

export function createScatter(lattice: usize, points: usize): usize {
  const scatter = create<Scatter>();
  scatter.lattice = changetype<Lattice>(lattice);
  scatter.points = keepAsFloats(points, POINT_COUNT);
  return changetype<usize>(scatter);
}
