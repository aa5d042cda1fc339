import { findOccluder, Passage } from '../../../bvh/shadow';
import { black, clamped, isBlack, scaled } from '../../../math/color';
import { greater } from '../../../math/scalar';
import { nextAxis, Vec3, vec3FromFloats } from '../../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../../memory/scratch';
import { createRay } from '../../../ray';
import { RayKind } from '../../../shared/kinds';
import { world } from '../../../world';
import { keyTag, LATTICE_SHIFT, sideOfLevel } from './key';
import { PatchRow, patchFor } from './patch';
import { Record } from './record';
import { bounceLight } from './settings';

/** A record whose normal has a lesser cosine with the surface's does not count. */
const LEAST_AGREEMENT: f32 = 0.75;
/** Nor does one that lies off the surface by this many cells. */
const MOST_OFFSET: f32 = 0.25;
/** A lattice is trusted in full where the records that count have this weight. */
const ENOUGH_WEIGHT: f32 = 0.15;
/** What finer lattices would add is not worth finding below this share. */
const SMALLEST_REST: f32 = 0.05;
/** A wall may be this much nearer than a record's eight rays have found. */
const CLEAR_SHARE = 0.85;
/** A ray between two points of a surface is lifted by this share of its length, to clear the surface's own curve. */
const LIFT_SHARE = 0.15;
/** A row's columns, from its middle one. */
const STEPS = f32x4(-1, 0, 1, 0);

/** A look-up of the bounce light at one point. */
@unmanaged
export class Query {
  /** The light so far, of a share of 1 − `rest`. */
  light: v128 = f32x4.splat(0);
  bumpedFloats: v128 = f32x4.splat(0);
  point!: Vec3;
  normal!: Vec3;
  rest: f32 = 0;
  /** The spacing that the light needs is held between these. */
  leastSpacing: f32 = 0;
  mostSpacing: f32 = 0;
  finestSide: f64 = 0;

  /** From the coarsest lattice along an axis down. Returns the share that none could give. */
  search(axis: usize, share: f32): f32 {
    this.rest = share;
    let level = <i32>(reinterpret<i64>(2 * <f64>this.mostSpacing) >> 52) - 1023;
    while (this.rest > SMALLEST_REST && sideOfLevel(level) >= this.finestSide) this.blendLevel(level--, axis);
    return this.rest;
  }

  /** A quadratic B-spline over the nine nearest columns. Lengths are in cells. */
  private blendLevel(level: i32, axis: usize): void {
    const mark = markScratch();
    const perSide = sideOfLevel(-level);
    const across = nextAxis(axis);
    const along = nextAxis(across);
    const column = this.point.along(across) * perSide - LATTICE_SHIFT;
    const line = this.point.along(along) * perSide - LATTICE_SHIFT;
    const u = <f32>(column - nearest(column));
    const v = <f32>(line - nearest(line));
    const normalAcross = <f32>this.normal.along(across);
    const normalAlong = <f32>this.normal.along(along);
    const normalUp = <f32>this.normal.along(axis);

    // Each column's cell is the one that the tangent plane passes through.
    const dropAcross = normalAcross / normalUp;
    const dropAlong = f32x4.splat(normalAlong / normalUp);
    const rise = u * dropAcross + v * f32x4.extract_lane(dropAlong, 0);
    const middle = this.point.along(axis) * perSide - LATTICE_SHIFT + rise;
    const above = <f32>(middle - nearest(middle));
    const cells = f32x4.sub(f32x4.splat(above), f32x4.mul(STEPS, f32x4.splat(dropAcross)));
    const key = i32x4(
      <i32>nearest(column),
      <i32>nearest(line),
      <i32>nearest(middle),
      keyTag(level, axis, normalUp < 0),
    );
    const patch = patchFor(key);
    patch.cover(
      key,
      f32x4.nearest(f32x4.add(cells, dropAlong)),
      f32x4.nearest(cells),
      f32x4.nearest(f32x4.sub(cells, dropAlong)),
    );

    const toU = f32x4.sub(f32x4.splat(u), STEPS);
    const columnWeights = f32x4(splineWeight(u, -1), splineWeight(u, 0), splineWeight(u, 1), 0);
    let light = black();
    let allWeights = black();
    let allTrusted = black();
    for (let index = -1; index <= 1; index++) {
      const row = patch.row(index);
      const toV = f32x4.splat(v - <f32>index);
      const toHeight = f32x4.sub(f32x4.splat(above - rise), row.heights);
      const agreement = sumOfProducts(
        f32x4.splat(normalAcross),
        row.normalsAcross,
        f32x4.splat(normalAlong),
        row.normalsAlong,
        f32x4.splat(normalUp),
        row.normalsUp,
      );
      const doubleOffset = sumOfProducts(
        toU,
        f32x4.add(row.normalsAcross, f32x4.splat(normalAcross)),
        toV,
        f32x4.add(row.normalsAlong, f32x4.splat(normalAlong)),
        toHeight,
        f32x4.add(row.normalsUp, f32x4.splat(normalUp)),
      );
      const likeness = f32x4.mul(
        ramp(agreement, LEAST_AGREEMENT, 1),
        ramp(f32x4.abs(doubleOffset), 2 * MOST_OFFSET, 0),
      );
      let weights = f32x4.mul(likeness, f32x4.mul(columnWeights, f32x4.splat(splineWeight(v, index))));
      const fresh = positiveLanes(weights) & ~positiveLanes(row.reaches);
      if (fresh !== 0) row.gather(fresh);

      const trust = this.trustIn(row, <f32>perSide);
      const clearances = scaled(row.clearances, CLEAR_SHARE * perSide);
      const excess = f32x4.sub(
        sumOfProducts(toU, toU, toV, toV, toHeight, toHeight),
        f32x4.mul(clearances, clearances),
      );
      const doubtful = positiveLanes(f32x4.mul(weights, trust)) & positiveLanes(excess);
      if (doubtful !== 0) weights = this.withoutHidden(row, doubtful, weights);
      const trusted = f32x4.mul(weights, trust);
      allWeights = f32x4.add(allWeights, weights);
      allTrusted = f32x4.add(allTrusted, trusted);
      light = f32x4.add(light, this.lightOf(row, trusted));
    }
    const share = this.rest / greater(sumOf(allWeights), ENOUGH_WEIGHT);
    this.light = f32x4.add(this.light, scaled(light, share));
    this.rest -= sumOf(allTrusted) * share;
    releaseScratch(mark);
  }

  /** 1 where a cell is as small as the light needs, and 0 where it is twice that. */
  @inline private trustIn(row: PatchRow, perSide: f32): v128 {
    const needed = f32x4.pmax(scaled(row.reaches, bounceLight().spacing), f32x4.splat(this.leastSpacing));
    return ramp(f32x4.mul(f32x4.pmin(needed, f32x4.splat(this.mostSpacing)), f32x4.splat(perSide)), 0.5, 1);
  }

  @inline private lightOf(row: PatchRow, weights: v128): v128 {
    if (positiveLanes(weights) === 0) return black();
    const first = this.weighted(row.record(0), f32x4.extract_lane(weights, 0));
    const second = this.weighted(row.record(1), f32x4.extract_lane(weights, 1));
    return f32x4.add(f32x4.add(first, second), this.weighted(row.record(2), f32x4.extract_lane(weights, 2)));
  }

  @inline private weighted(record: Record, weight: f32): v128 {
    return weight > 0 ? f32x4.mul(record.lightFacing(this.bumpedFloats), f32x4.splat(weight)) : black();
  }

  /** Keeps light from leaking through walls. `lanes` has a bit for each record that may be behind one. */
  private withoutHidden(row: PatchRow, lanes: i32, weights: v128): v128 {
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const record = row.record(ctz(rest));
      const offset = this.point.minus(record.point);
      const distance = offset.length();
      if (distance > CLEAR_SHARE * record.clearanceToward(offset) && this.isBlockedFrom(record, distance))
        weights = v128.andnot(weights, i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(ctz(rest))));
    }
    return weights;
  }

  private isBlockedFrom(record: Record, distance: f64): bool {
    const lift = LIFT_SHARE * distance;
    const from = this.point.plusScaled(this.normal, lift);
    const way = record.point.plusScaled(vec3FromFloats(record.normal), lift).minus(from);
    const ray = createRay(from, way.unit(), 0);
    ray.tMax = way.length();
    ray.faceShift = RayKind.Bounce;
    ray.stopsAtAnyHit = true;
    const passage = borrow<Passage>();
    passage.filtersAtExit = false;
    return findOccluder(world.root, ray, passage) !== null || isBlack(passage.transmission);
  }
}

/** Of the column `step` from the nearest one, for a point `offset` from that. */
function splineWeight(offset: f32, step: i32): f32 {
  const toward: f32 = 0.5 + <f32>step * offset;
  return step === 0 ? 0.75 - offset * offset : 0.5 * toward * toward;
}

/** From 0 at `start` to 1 at `end`, and level beyond them. */
function ramp(values: v128, start: f32, end: f32): v128 {
  return clamped(f32x4.mul(f32x4.sub(values, f32x4.splat(start)), f32x4.splat(1 / (end - start))));
}

function sumOfProducts(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(a, b), f32x4.mul(c, d)), f32x4.mul(e, f));
}

function positiveLanes(values: v128): i32 {
  return i32x4.bitmask(f32x4.gt(values, black()));
}

function sumOf(values: v128): f32 {
  return f32x4.extract_lane(values, 0) + f32x4.extract_lane(values, 1) + f32x4.extract_lane(values, 2);
}
