// The inside of a polygon in two dimensions.

import { greater, lesser } from '../math/scalar';
import { vec3At } from '../math/vec3';
import { allocate } from '../memory/arena';

const MAX_BANDS = 64;
const CORNERS_PER_BAND = 3;
const MOST_CORNERS_FOR_ONE_BAND = 8;

/** Two edges, side by side for SIMD. An unused half is all zeros, and spans no height. */
@unmanaged
class EdgePair {
  bottomV: v128 = f64x2.splat(0);
  topV: v128 = f64x2.splat(0);
  bottomU: v128 = f64x2.splat(0);
  slope: v128 = f64x2.splat(0);
  /** 1 for an edge that runs upwards, and −1 for one that runs down. */
  turn: v128 = i64x2.splat(0);
}

/**
 * Edges are sorted into horizontal bands, so that a point tests only those near its own height.
 * The header is followed by `bandCount + 1` addresses, between which lie each band's edge pairs.
 */
@unmanaged
export class Outline {
  bottomV: f64 = 0;
  bandsPerUnit: f64 = 0;
  bandCount: i32 = 0;

  @inline bandAt(v: f64): i32 {
    const lastBand = this.bandCount - 1;
    if (lastBand === 0) return 0;
    return greater(0, lesser(<i32>((v - this.bottomV) * this.bandsPerUnit), lastBand));
  }

  @inline bandSlot(band: i32): usize {
    return changetype<usize>(this) + offsetof<Outline>() + ((<usize>band) << 2);
  }

  @inline windingRound(u: f64, v: f64): i32 {
    const slot = this.bandSlot(this.bandAt(v));
    const end = load<usize>(slot, 4);
    const us = f64x2.splat(u);
    const vs = f64x2.splat(v);
    let crossings = i32x4.splat(0);
    for (let address = load<usize>(slot); address < end; address += offsetof<EdgePair>()) {
      const edges = changetype<EdgePair>(address);
      const isLevel = v128.and(f64x2.le(edges.bottomV, vs), f64x2.lt(vs, edges.topV));
      const edgeU = f64x2.add(edges.bottomU, f64x2.mul(f64x2.sub(vs, edges.bottomV), edges.slope));
      crossings = i64x2.add(crossings, v128.and(v128.and(isLevel, edges.turn), f64x2.lt(us, edgeU)));
    }
    return i32x4.extract_lane(crossings, 0) + i32x4.extract_lane(crossings, 2);
  }
}

/** The outline of `count` corners, seen along the axis that is neither `axisU` nor `axisV`. */
export function createOutline(positions: usize, count: i32, axisU: usize, axisV: usize): Outline {
  const bandCount = count <= MOST_CORNERS_FOR_ONE_BAND ? 1 : lesser(count / CORNERS_PER_BAND, MAX_BANDS);
  const outline = changetype<Outline>(allocate(offsetof<Outline>() + (<usize>bandCount + 1) * 4));
  let bottom: f64 = Infinity;
  let top: f64 = -Infinity;
  for (let i = 0; i < count; i++) {
    bottom = lesser(bottom, vec3At(positions, i).along(axisV));
    top = greater(top, vec3At(positions, i).along(axisV));
  }
  outline.bottomV = bottom;
  outline.bandsPerUnit = bandCount / (top - bottom);
  outline.bandCount = bandCount;

  // Successive allocations of whole edge pairs are contiguous, so each band ends where the next begins.
  store<usize>(outline.bandSlot(0), allocate(0));
  for (let band = 0; band < bandCount; band++) {
    storeBand(outline, band, positions, count, axisU, axisV);
    store<usize>(outline.bandSlot(band + 1), allocate(0));
  }
  return outline;
}

function storeBand(
  outline: Outline,
  band: i32,
  positions: usize,
  count: i32,
  axisU: usize,
  axisV: usize,
): void {
  let half: usize = 0;
  let stored = 0;
  for (let i = 0; i < count; i++) {
    const from = vec3At(positions, i);
    const to = vec3At(positions, (i + 1) % count);
    // Taking every edge upwards makes two polygons agree about the one that they share.
    const rises = from.along(axisV) < to.along(axisV);
    const bottom = rises ? from : to;
    const top = rises ? to : from;
    const bottomV = bottom.along(axisV);
    const topV = top.along(axisV);
    if (bottomV === topV || outline.bandAt(bottomV) > band || outline.bandAt(topV) < band) continue;

    half = stored++ & 1 ? half + 8 : allocate(offsetof<EdgePair>());
    store<f64>(half, bottomV, offsetof<EdgePair>('bottomV'));
    store<i64>(half, rises ? 1 : -1, offsetof<EdgePair>('turn'));
    store<f64>(half, topV, offsetof<EdgePair>('topV'));
    store<f64>(half, bottom.along(axisU), offsetof<EdgePair>('bottomU'));
    store<f64>(
      half,
      (top.along(axisU) - bottom.along(axisU)) / (topV - bottomV),
      offsetof<EdgePair>('slope'),
    );
  }
}
