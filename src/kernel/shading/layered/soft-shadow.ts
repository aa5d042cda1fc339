// The shadow of an area lamp: its grid is halved again and again, for as long as the corners of a part differ.

import { contrast } from '../../air/marching';
import { createBeam } from '../../bvh/beam';
import { isLeaf, Node, shapeOf } from '../../bvh/node';
import { Area } from '../../lights/area';
import { Lamp } from '../../lights/lamp';
import { scaled } from '../../math/color';
import { Vec3, vec3At } from '../../math/vec3';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Planar } from '../../shapes/planar';
import { Shape, ShapeKind } from '../../shapes/shape';
import { RayKind } from '../../shared/kinds';
import { world } from '../../world';
import { Hit } from '../hit';
import { Path } from './path';
import { lightPassing } from './shadow';

/** Corners differ if their channels do by more than this in all. */
const CONTRAST: f32 = 0.1;

/** The beam is a little longer than the ways to the area's corners. */
const PAST_CORNERS: f32 = 1.001;

@unmanaged
class Survey {
  light: v128 = f32x4.splat(0);
  lamp!: Lamp;
  area!: Area;
  ray!: Ray;
  path!: Path;
  hit: Hit | null = null;
  /** What rays to the lamp can meet. */
  tree!: Node;
  /** A colour for each point of the grid, and a byte that says whether it is known. */
  colors: usize = 0;
  known: usize = 0;

  meanOver(left: i32, top: i32, right: i32, bottom: i32, splits: i32): v128 {
    if (right - left <= 1 && bottom - top <= 1) return this.meanOfCorners(left, top, right, bottom);
    if (splits >= this.area.leastSplits && this.areCornersAlike(left, top, right, bottom))
      return this.meanOfCorners(left, top, right, bottom);
    if (splits === 0 && !this.narrowTree()) return this.light;
    const leftEnd = (left + right) >> 1;
    const rightStart = (left + right + 1) >> 1;
    const topEnd = (top + bottom) >> 1;
    const bottomStart = (top + bottom + 1) >> 1;
    return mean(
      this.meanOver(left, top, leftEnd, topEnd, splits + 1),
      this.meanOver(rightStart, top, right, topEnd, splits + 1),
      this.meanOver(left, bottomStart, leftEnd, bottom, splits + 1),
      this.meanOver(rightStart, bottomStart, right, bottom, splits + 1),
    );
  }

  private meanOfCorners(left: i32, top: i32, right: i32, bottom: i32): v128 {
    return mean(this.at(left, top), this.at(right, top), this.at(left, bottom), this.at(right, bottom));
  }

  private areCornersAlike(left: i32, top: i32, right: i32, bottom: i32): bool {
    const a = this.at(left, top);
    const b = this.at(right, top);
    const c = this.at(right, bottom);
    const d = this.at(left, bottom);
    return areAlike(a, b) && areAlike(b, c) && areAlike(c, d) && areAlike(d, a);
  }

  @inline private at(column: i32, row: i32): v128 {
    const index = <usize>(row * this.area.columns + column);
    if (load<u8>(this.known + index) === 0) this.trace(column, row, index);
    return load<v128>(this.colors + index * sizeof<v128>());
  }

  private trace(column: i32, row: i32, index: usize): void {
    const mark = markScratch();
    const lamp = this.lamp;
    const ray = this.ray;
    const hit = this.hit;
    lamp.aimAt(ray, this.area.gridPoint(lamp.place, column, row));
    ray.skipped = hit === null ? null : hit.shapeBehind(ray.direction);
    store<v128>(
      this.colors + index * sizeof<v128>(),
      lightPassing(this.tree, lamp, this.light, ray, this.path),
    );
    store<u8>(this.known + index, 1);
    releaseScratch(mark);
  }

  /** Returns false if nothing is left in the way. */
  private narrowTree(): bool {
    const lamp = this.lamp;
    const origin = this.ray.origin;
    const beam = createBeam(origin);
    const ways = borrowBytes(4 * offsetof<Vec3>());
    for (let corner = 0; corner < 4; corner++) {
      const way = this.area.corner(lamp.place, corner).minus(lamp.isParallel ? lamp.target : origin);
      beam.include(vec3At(ways, corner).copy(way));
    }
    if (!lamp.isParallel) beam.length = PAST_CORNERS;
    this.tree = beam.narrow(world.root);
    if (lamp.isParallel || lamp.aperture !== null || lamp.isDimmed) return true;
    for (let place = 0; place < 4 && this.tree.child(place) !== 0; place++) {
      const child = this.tree.child(place);
      if (!isLeaf(child) || this.mayShadow(shapeOf(child), ways)) return true;
    }
    return false;
  }

  /** `ways` holds the vectors to the area's four corners. */
  private mayShadow(shape: Shape, ways: usize): bool {
    const ray = this.ray;
    const hit = this.hit;
    ray.faceShift = RayKind.Shadow;
    if (!ray.sees(shape)) return false;
    for (let corner = 0; corner < 4; corner++) {
      const way = vec3At(ways, corner);
      if (hit !== null && hit.shapeBehind(way) === shape) continue;
      if (!shape.isFlat || <ShapeKind>shape.kind === ShapeKind.Triangle) return true;
      const plane = changetype<Planar>(shape);
      if (plane.isAbove(ray.origin) !== plane.isAbove(ray.origin.plus(way))) return true;
    }
    return false;
  }
}

/** Like `lightPassing`, for an area lamp. `hit` is the surface that the ray leaves, if there is one. */
export function softLightPassing(lamp: Lamp, light: v128, toCenter: Ray, path: Path, hit: Hit | null): v128 {
  if (lamp.isShadowless && lamp.aperture === null) return light;
  const mark = markScratch();
  const area = changetype<Area>(lamp.area).facing(toCenter.direction);
  const points = <usize>(area.columns * area.rows);
  const survey = borrow<Survey>();
  survey.light = light;
  survey.lamp = lamp;
  survey.area = area;
  survey.ray = toCenter.twin();
  survey.path = path;
  survey.hit = hit;
  survey.tree = world.root;
  survey.colors = borrowBytes(points * sizeof<v128>());
  survey.known = borrowBytes((points + 15) & ~15);
  for (let at: usize = 0; at < points; at += sizeof<v128>()) store<v128>(survey.known + at, i32x4.splat(0));
  const color = survey.meanOver(0, 0, area.columns - 1, area.rows - 1, 0);
  releaseScratch(mark);
  return color;
}

function mean(a: v128, b: v128, c: v128, d: v128): v128 {
  return scaled(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)), 0.25);
}

function areAlike(a: v128, b: v128): bool {
  return contrast(a, b) <= CONTRAST;
}
