// Bounce light is measured only where the columns of a lattice pierce a surface, and blended between them. Where
// those places are too far apart for the light or the shape, a lattice of half the size takes over. The test for that
// is Ward's ("A Ray Tracing Solution for Diffuse Interreflection", 1988), but no record depends on another.

import { findOccluder, Passage } from '../../../bvh/shadow';
import { black, isBlack, scaled } from '../../../math/color';
import { greater, lesser, saturate } from '../../../math/scalar';
import { nextAxis, Vec3, vec3FromFloats } from '../../../math/vec3';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../../../memory/scratch';
import { createRay } from '../../../ray';
import { RayKind } from '../../../shared/kinds';
import { world } from '../../../world';
import { Hit } from '../../hit';
import { sampledLight } from './gather';
import { keyTag, LATTICE_SHIFT, Record, sideOfLevel } from './record';
import { bounceLight } from './settings';

/** No cell is smaller than so many pixels. */
const FINEST_PIXELS = 1.5;
/** Nor larger than this share of its distance from the eye. */
const COARSEST_SHARE = 0.07;
/** An axis counts if the normal's part along it is at least this share of its greatest. */
const AXIS_OVERLAP = 0.85;
/** A record whose normal has a lesser cosine with the surface's does not count. */
const LEAST_AGREEMENT: f32 = 0.75;
/** Nor does one that lies off the surface by this many cells. */
const MOST_OFFSET: f32 = 0.25;
/** A lattice is trusted in full where the records that count have this weight. */
const ENOUGH_WEIGHT: f32 = 0.3;
/** What finer lattices would add is not worth finding below this share. */
const SMALLEST_REST: f32 = 0.02;
/** For a shape so small that no column meets it. */
const FALLBACK_RAYS = 12;

/** One look-up. */
@unmanaged
class Query {
  /** The light so far, of a share of 1 − `rest`. */
  light: v128 = f32x4.splat(0);
  normalFloats: v128 = f32x4.splat(0);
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

  /** A quadratic B-spline over the nine nearest columns. */
  private blendLevel(level: i32, axis: usize): void {
    const mark = markScratch();
    const bounce = bounceLight();
    const perSide = sideOfLevel(-level);
    const across = nextAxis(axis);
    const along = nextAxis(across);
    const u = this.point.along(across) * perSide - LATTICE_SHIFT;
    const v = this.point.along(along) * perSide - LATTICE_SHIFT;
    const height = this.point.along(axis) * perSide - LATTICE_SHIFT;
    const upward = this.normal.along(axis);
    const dropU = this.normal.along(across) / upward;
    const dropV = this.normal.along(along) / upward;
    const key = borrowBytes(sizeof<v128>());
    store<i32>(key, keyTag(level, axis, upward < 0), 12);

    let light = black();
    let weights: f32 = 0;
    let trusted: f32 = 0;
    for (let row = nearest(v) - 1; row <= nearest(v) + 1; row++) {
      const rowWeight = splineWeight(row - v);
      for (let column = nearest(u) - 1; column <= nearest(u) + 1; column++) {
        store<i32>(key + across * sizeof<i32>(), <i32>column);
        store<i32>(key + along * sizeof<i32>(), <i32>row);
        store<i32>(
          key + axis * sizeof<i32>(),
          <i32>nearest(height - (column - u) * dropU - (row - v) * dropV),
        );
        const record = bounce.records.recordAt(load<v128>(key));
        const offset = this.point.minus(record.point);
        const weight = rowWeight * splineWeight(column - u) * this.likeness(record, offset, <f32>perSide);
        if (!(weight > 0)) continue;
        record.gatherOnce();
        const wanted = lesser(
          greater(<f32>bounce.spacing * record.reach, this.leastSpacing),
          this.mostSpacing,
        );
        const trust = <f32>saturate(2 * wanted * perSide - 1);
        if (trust > 0 && this.isHiddenFrom(record, offset)) continue;
        weights += weight;
        trusted += weight * trust;
        light = f32x4.add(light, scaled(record.lightFacing(this.bumpedFloats), weight * trust));
      }
    }
    const share = this.rest / greater(weights, ENOUGH_WEIGHT);
    this.light = f32x4.add(this.light, scaled(light, share));
    this.rest -= trusted * share;
    releaseScratch(mark);
  }

  /** From 1, for a record on the same smooth surface, down to 0. */
  @inline private likeness(record: Record, offset: Vec3, perSide: f32): f32 {
    const agreement = dotOf(record.normal, this.normalFloats);
    const height = abs(dotOf(offset.toFloats(), f32x4.add(record.normal, this.normalFloats))) * 0.5 * perSide;
    if (agreement <= LEAST_AGREEMENT || height >= MOST_OFFSET) return 0;
    return ((agreement - LEAST_AGREEMENT) / (1 - LEAST_AGREEMENT)) * (1 - height / MOST_OFFSET);
  }

  /** Keeps light from leaking through walls. */
  @inline private isHiddenFrom(record: Record, offset: Vec3): bool {
    const clearance = record.clearanceToward(offset);
    return 2 * offset.dot(offset) > clearance * clearance && this.isBlockedFrom(record, offset.length());
  }

  private isBlockedFrom(record: Record, distance: f64): bool {
    const lift = 0.15 * distance;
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

/** The mean light over the side of a hit that `normal` faces, for a surface that leans to `bumped`. */
export function latticeLight(hit: Hit, normal: Vec3, bumped: Vec3): v128 {
  const bounce = bounceLight();
  const distance = hit.point.minus(world.camera.position).length();
  const query = borrow<Query>();
  query.light = black();
  query.point = hit.point;
  query.normal = normal;
  query.normalFloats = normal.toFloats();
  query.bumpedFloats = bumped.toFloats();
  // The last term keeps the numbers of cells within 32 bits.
  const magnitude = abs(hit.point.along(hit.point.dominantAxis()));
  query.finestSide = greater(
    FINEST_PIXELS * 2 * world.camera.sampleWidthAt(distance),
    1e-9 * magnitude + 1e-30,
  );
  const finestSpacing = 2 * query.finestSide;
  const mostShare = lesser(bounce.spacing * bounce.mostReach, COARSEST_SHARE);
  query.leastSpacing = <f32>greater(bounce.spacing * bounce.leastReach * distance, finestSpacing);
  query.mostSpacing = <f32>greater(mostShare * distance, finestSpacing);

  // Two axes overlap where the normal lies between them, so that no seam shows.
  const threshold = AXIS_OVERLAP * abs(normal.along(normal.dominantAxis()));
  const parts = f32x4.pmax(black(), f32x4.sub(f32x4.abs(query.normalFloats), f32x4.splat(<f32>threshold)));
  const total = dotOf(parts, f32x4.splat(1));
  let missing: f32 = 0;
  for (let axis: usize = 0; axis < 3; axis++) {
    const part = <f32>(abs(normal.along(axis)) - threshold);
    if (part > 0) missing += query.search(axis, part / total);
  }
  if (missing < 0.9) return scaled(query.light, 1 / (1 - missing));
  return f32x4.add(query.light, scaled(sampledLight(hit, normal, null, FALLBACK_RAYS), missing));
}

/** For a distance of up to 1.5. */
function splineWeight(signedDistance: f64): f32 {
  const distance = <f32>abs(signedDistance);
  return distance < 0.5 ? 0.75 - distance * distance : 0.5 * (1.5 - distance) * (1.5 - distance);
}

function dotOf(a: v128, b: v128): f32 {
  const terms = f32x4.mul(a, b);
  return f32x4.extract_lane(terms, 0) + f32x4.extract_lane(terms, 1) + f32x4.extract_lane(terms, 2);
}
