import { greater, saturate } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { Area, Canvas } from './canvas';
import { divisorAt } from './view';

/** With no near plane, a line is cut at this share of the depth of its far end. */
const NEAREST_SHARE = 1e-7;

/** Draws those edges of a triangle in view space whose bits are clear. Bit 0 is for the edge from `a` to `b`. */
export function drawEdges(canvas: Canvas, a: Vec3, b: Vec3, c: Vec3, skipped: usize): void {
  const near = nearPlaneFor(canvas, a.z + b.z + c.z);
  if (a.z > near && b.z > near && c.z > near) {
    const onA = projected(a);
    const onB = projected(b);
    const onC = projected(c);
    if (!(skipped & 1)) drawLine(canvas, onA, onB);
    if (!(skipped & 2)) drawLine(canvas, onB, onC);
    if (!(skipped & 4)) drawLine(canvas, onC, onA);
    return;
  }
  if (!(skipped & 1)) drawClipped(canvas, a, b);
  if (!(skipped & 2)) drawClipped(canvas, b, c);
  if (!(skipped & 4)) drawClipped(canvas, c, a);
}

function nearPlaneFor(canvas: Canvas, farthest: f64): f64 {
  return greater(canvas.near, farthest * NEAREST_SHARE);
}

function drawClipped(canvas: Canvas, from: Vec3, to: Vec3): void {
  const far = from.z > to.z ? from : to;
  let close = from.z > to.z ? to : from;
  if (far.z <= canvas.near) return;
  const near = nearPlaneFor(canvas, far.z);
  if (close.z < near) close = far.plusScaled(close.minus(far), (far.z - near) / (far.z - close.z));
  drawLine(canvas, projected(close), projected(far));
}

/** Column, row and depth. */
function projected(point: Vec3): Vec3 {
  const scale = 1 / divisorAt(point.z);
  return vec3(point.x * scale, point.y * scale, point.z);
}

/** With the longer of a line's two directions in the first lane. */
function majorFirst(pair: v128, isSteep: v128): v128 {
  return v128.bitselect(v128.shuffle<f64>(pair, pair, 1, 0), pair, isSteep);
}

function cornerOf(area: Area, offset: usize): v128 {
  return f64x2.convert_low_i32x4_s(v128.load64_zero(changetype<usize>(area) + offset));
}

/**
 * One pixel in each column that the line enters or, if it is steep, in each row. The canvas changes none of them. Most
 * lines are a few pixels long, so the setting up has no branches.
 */
function drawLine(canvas: Canvas, from: Vec3, to: Vec3): void {
  const isSteep = abs(to.y - from.y) > abs(to.x - from.x);
  const swap = i32x4.splat(-i32(isSteep));
  const start = majorFirst(v128.load(changetype<usize>(from)), swap);
  const end = majorFirst(v128.load(changetype<usize>(to)), swap);
  const half = f64x2.splat(0.5);
  const least = f64x2.pmax(
    majorFirst(cornerOf(canvas, offsetof<Area>('left')), swap),
    f64x2.floor(f64x2.add(f64x2.pmin(start, end), half)),
  );
  const most = f64x2.pmin(
    majorFirst(cornerOf(canvas, offsetof<Area>('right')), swap),
    f64x2.floor(f64x2.add(f64x2.pmax(start, end), half)),
  );
  if (!i64x2.all_true(f64x2.le(least, most))) return;

  const way = f64x2.sub(end, start);
  const length = f64x2.extract_lane(way, 0);
  const slope = length === 0 ? 0 : f64x2.extract_lane(way, 1) / length;
  const width = canvas.right - canvas.left + 1;
  const stepStride = 1 + (width - 1) * i32(isSteep);
  const sideStride = width + 1 - stepStride;
  const origin = canvas.top * width + canvas.left;
  const leastSide = <i32>f64x2.extract_lane(least, 1);
  const sideCount = <u32>(<i32>f64x2.extract_lane(most, 1) - leastSide);
  const last = <i32>f64x2.extract_lane(most, 0);
  for (let step = <i32>f64x2.extract_lane(least, 0); step <= last; step++) {
    const along = step - f64x2.extract_lane(start, 0);
    const side = <i32>floor(f64x2.extract_lane(start, 1) + along * slope + 0.5);
    if (<u32>(side - leastSide) > sideCount) continue;
    const pixel = canvas.fragment(step * stepStride + side * sideStride - origin);
    if (canvas.needsDepth) canvas.paint(pixel, depthAt(from.z, to.z, along / length));
    else pixel.shape = canvas.brush.shape;
  }
}

/** At a share of a line's length on the screen. */
function depthAt(from: f64, to: f64, share: f64): f64 {
  const toWeight = saturate(share) / divisorAt(to);
  const fromWeight = (1 - saturate(share)) / divisorAt(from);
  return (from * fromWeight + to * toWeight) / (fromWeight + toWeight);
}
