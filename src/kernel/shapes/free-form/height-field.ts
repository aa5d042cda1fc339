import { greater, inverseRoot, lesser } from '../../math/scalar';
import { Vec3, vec3, vec3At } from '../../math/vec3';
import { borrowBytes, markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addInBox, Intricate } from '../intricate';
import { borrowStretch, Stretch } from '../stretch';
import { Terrain } from './terrain';

const FULL_HEIGHT: f64 = 65536;
/** Triangles overlap by this much of a cell, so that no ray passes between them. */
const OVERLAP = 1e-9;
/** Covers single precision, as a share of the terrain's size. */
const PADDING = 2e-6;
/** Marks the `u` of a hit on a cell's far triangle. */
const FAR_HALF = 0.5;
const QUARTERS = memory.data<i32>([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0], 16);
const STACK_BYTES: usize = 128 * sizeof<v128>();

/** The search is in the terrain's own units: cells, and 65536ths of height. A hit's `u` and `v` are its cell. */
@unmanaged
export class HeightField extends Intricate {
  terrain!: Terrain;
  bottom: f64 = 0;
  top: f64 = 0;
  /** What the field's proportions do to a normal. */
  squeezeX: f64 = 0;
  squeezeY: f64 = 0;
  squeezeZ: f64 = 0;
  isSmooth: bool = false;

  @inline private toGrid(vector: Vec3): Vec3 {
    return vec3(vector.x * this.terrain.width, vector.y * FULL_HEIGHT, vector.z * this.terrain.depth);
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const run = borrowStretch(ray.tMin, ray.tMax)
      .keepInSlab(ray.originX, ray.directionX, 0, 1)
      .keepInSlab(ray.originY, ray.directionY, this.bottom - 1e-8, this.top + 1e-8)
      .keepInSlab(ray.originZ, ray.directionZ, 0, 1);
    const isHit =
      !run.isEmpty && this.search(ray, run, this.toGrid(ray.at(run.start)), this.toGrid(ray.direction));
    releaseScratch(mark);
    return isHit;
  }

  /** Tests a block's four quarters at once, and visits them in the ray's order, so the first hit is the nearest. */
  private search(ray: Ray, run: Stretch, origin: Vec3, direction: Vec3): bool {
    const terrain = this.terrain;
    const backX = i32(direction.x < 0);
    const backZ = i32(direction.z < 0);
    const order = backX + 2 * backZ;
    const nearHeights: usize = direction.y < 0 ? 8 : 0;
    const inverseX = inverseOf(direction.x);
    const inverseY = inverseOf(direction.y);
    const inverseZ = inverseOf(direction.z);
    const padX = (1 - 2 * backX) * PADDING * terrain.width;
    const padY = (direction.y < 0 ? -PADDING : PADDING) * FULL_HEIGHT;
    const padZ = (1 - 2 * backZ) * PADDING * terrain.depth;
    const originsX = f32x4.splat(<f32>origin.x);
    const originsZ = f32x4.splat(<f32>origin.z);
    const nearY = f32x4.splat(<f32>(origin.y + padY));
    const farY = f32x4.splat(<f32>(origin.y - padY));
    const slackX = f32x4.mul(f32x4.splat(<f32>padX), inverseX);
    const slackZ = f32x4.mul(f32x4.splat(<f32>padZ), inverseZ);
    const length = f32x4.splat(<f32>((run.end - run.start) * (1 + PADDING)));
    const sidesX = i32x4.add(i32x4(0, 1, 0, 1), i32x4.splat(backX));
    const sidesZ = i32x4.add(i32x4(0, 0, 1, 1), i32x4.splat(backZ));

    const bottom = borrowBytes(STACK_BYTES);
    v128.store(bottom, i32x4(terrain.topLevel, 0, 0, 0));
    let top = bottom + sizeof<v128>();
    while (top !== bottom) {
      top -= sizeof<v128>();
      const place = v128.load(top);
      const level = load<i32>(top);
      const x = load<i32>(top, 4);
      const z = load<i32>(top, 8);
      if (!terrain.holds(level + 1, x, z)) continue;
      if (level < 0) {
        if (this.intersectCell(ray, run, origin, direction, x, z)) return true;
        continue;
      }
      const block = terrain.blockAt(level, x, z);
      const size = f32x4.splat(<f32>(1 << level));
      const entryX = f32x4.mul(f32x4.sub(planesAt(x, sidesX, level), originsX), inverseX);
      const entryZ = f32x4.mul(f32x4.sub(planesAt(z, sidesZ, level), originsZ), inverseZ);
      const exitX = f32x4.add(f32x4.add(entryX, slackX), f32x4.mul(size, f32x4.abs(inverseX)));
      const exitZ = f32x4.add(f32x4.add(entryZ, slackZ), f32x4.mul(size, f32x4.abs(inverseZ)));
      const entryY = f32x4.mul(f32x4.sub(fourHeightsAt(block + nearHeights), nearY), inverseY);
      const exitY = f32x4.mul(f32x4.sub(fourHeightsAt(block + (nearHeights ^ 8)), farY), inverseY);
      const entry = f32x4.pmax(
        f32x4.pmax(f32x4.sub(entryX, slackX), f32x4.sub(entryZ, slackZ)),
        f32x4.pmax(entryY, f32x4.splat(0)),
      );
      const exit = f32x4.pmin(f32x4.pmin(exitX, exitZ), f32x4.pmin(exitY, length));
      const entered = i32x4.bitmask(f32x4.le(entry, exit));
      const first = i32x4.add(i32x4.add(place, v128.and(place, i32x4(0, -1, -1, 0))), i32x4(-1, 0, 0, 0));
      top = inline.always(pushIfEntered(top, first, order ^ 3, entered));
      top = inline.always(pushIfEntered(top, first, order ^ 2, entered));
      top = inline.always(pushIfEntered(top, first, order ^ 1, entered));
      top = inline.always(pushIfEntered(top, first, order, entered));
    }
    return false;
  }

  /** Its triangles meet on the diagonal that avoids its first corner. The far one is the near one seen from the last. */
  private intersectCell(ray: Ray, run: Stretch, origin: Vec3, direction: Vec3, x: i32, z: i32): bool {
    const besideX = this.terrain.heightAt(x + 1, z);
    const besideZ = this.terrain.heightAt(x, z + 1);
    let isHit: bool = false;
    for (let half = 0; half < 2; half++) {
      const way = <f64>(1 - 2 * half);
      const corner = this.terrain.heightAt(x + half, z + half);
      const slopeX = way * ((half === 0 ? besideX : besideZ) - corner);
      const slopeZ = way * ((half === 0 ? besideZ : besideX) - corner);
      const fromX = origin.x - (x + half);
      const fromZ = origin.z - (z + half);
      const climb = direction.y - slopeX * direction.x - slopeZ * direction.z;
      const t = (corner + slopeX * fromX + slopeZ * fromZ - origin.y) / climb;
      const a = way * (fromX + t * direction.x);
      const b = way * (fromZ + t * direction.z);
      if (!(a >= -OVERLAP && b >= -OVERLAP && a + b <= 1 + OVERLAP && t >= 0 && run.start + t <= run.end))
        continue;
      if (!ray.tryEndAt(this, run.start + t, climb > 0)) continue;
      ray.u = x + half * FAR_HALF;
      ray.v = z;
      isHit = true;
    }
    return isHit;
  }

  normalAt(point: Vec3, u: f64, v: f64): Vec3 {
    const x = <i32>u;
    const z = <i32>v;
    if (!this.isSmooth) return this.toGrid(this.terrain.facetNormal(x, z, i32(u > x))).unit();
    const across = point.x * this.terrain.width - x;
    const away = point.z * this.terrain.depth - z;
    const near = this.cornerNormal(x, z)
      .times(1 - across)
      .plusScaled(this.cornerNormal(x + 1, z), across);
    const far = this.cornerNormal(x, z + 1)
      .times(1 - across)
      .plusScaled(this.cornerNormal(x + 1, z + 1), across);
    return near
      .times(1 - away)
      .plusScaled(far, away)
      .unit();
  }

  private cornerNormal(x: i32, z: i32): Vec3 {
    const normal = this.toGrid(this.terrain.cornerNormal(x, z));
    const scaled = vec3(normal.x * this.squeezeX, normal.y * this.squeezeY, normal.z * this.squeezeZ);
    return normal.times(inverseRoot(scaled.dot(scaled)));
  }

  contains(point: Vec3): bool {
    if (!(point.x >= 0 && point.x < 1 && point.z >= 0 && point.z < 1)) return false;
    if (point.y < this.bottom) return true;
    const place = this.toGrid(point);
    const x = lesser(<i32>place.x, this.terrain.width - 1);
    const z = lesser(<i32>place.z, this.terrain.depth - 1);
    const half = i32(place.x - x + place.z - z > 1);
    const corner = vec3(x + half, this.terrain.heightAt(x + half, z + half), z + half);
    return place.minus(corner).dot(this.terrain.facetNormal(x, z, half)) < 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

/** Finite even for 0, and negative only if the number is. */
function inverseOf(x: f64): v128 {
  return f32x4.splat(<f32>((x < 0 ? -1.0 : 1.0) / greater<f64>(abs(x), 1e-20)));
}

function planesAt(block: i32, sides: v128, level: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.shl(i32x4.add(i32x4.splat(2 * block), sides), level));
}

function fourHeightsAt(address: usize): v128 {
  return f32x4.convert_i32x4_s(v128.load16x4_u(address));
}

/** A place on the stack is a level, x and z. `first` is that of a block's first quarter. */
function pushIfEntered(top: usize, first: v128, quarter: i32, entered: i32): usize {
  v128.store(top, i32x4.add(first, v128.load(QUARTERS + <usize>quarter * sizeof<v128>())));
  return top + <usize>((entered >> quarter) & 1) * sizeof<v128>();
}

/** What lies below the box is left out. */
export function addHeightField(
  material: usize,
  faces: Faces,
  box: usize,
  terrain: usize,
  isSmooth: bool,
  proportionX: f64,
  proportionY: f64,
  proportionZ: f64,
): void {
  const field = addInBox<HeightField>(material, faces, box, true);
  field.terrain = changetype<Terrain>(terrain);
  field.bottom = vec3At(box, 0).y;
  field.top = vec3At(box, 1).y;
  field.isSmooth = isSmooth;
  field.squeezeX = 1 / proportionX;
  field.squeezeY = 1 / proportionY;
  field.squeezeZ = 1 / proportionZ;
}
