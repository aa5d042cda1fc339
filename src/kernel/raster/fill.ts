// Olano and Greer, "Triangle Scan Conversion using 2D Homogeneous Coordinates", 1997. A triangle that reaches behind
// the eye needs no cutting: each pixel is tested against the near plane.

import { Vec3 } from '../math/vec3';
import { Faces } from '../shared/kinds';
import { Renderer } from '../shared/raster-kinds';
import { Area, Canvas } from './canvas';
import { divisorAt } from './view';

/** A sample on a corner must not be lost to the rounding of a division. */
const SLACK = 1e-6;

/** Finds the pixels of the canvas that a triangle in view space may cover. False if there are none. */
export function boundTriangle(bounds: Area, canvas: Canvas, a: Vec3, b: Vec3, c: Vec3): bool {
  if (a.z <= canvas.near && b.z <= canvas.near && c.z <= canvas.near) return false;
  let least = f64x2(canvas.left, canvas.top);
  let most = f64x2(canvas.right, canvas.bottom);
  if (divisorAt(a.z) > 0 && divisorAt(b.z) > 0 && divisorAt(c.z) > 0) {
    const onA = projected(a);
    const onB = projected(b);
    const onC = projected(c);
    const slack = f64x2.splat(SLACK);
    least = f64x2.pmax(least, f64x2.ceil(f64x2.sub(f64x2.pmin(onA, f64x2.pmin(onB, onC)), slack)));
    most = f64x2.pmin(most, f64x2.floor(f64x2.add(f64x2.pmax(onA, f64x2.pmax(onB, onC)), slack)));
    if (!i64x2.all_true(f64x2.le(least, most))) return false;
  }
  v128.store64_lane(
    changetype<usize>(bounds),
    i32x4.trunc_sat_f64x2_s_zero(least),
    0,
    offsetof<Area>('left'),
  );
  v128.store64_lane(
    changetype<usize>(bounds),
    i32x4.trunc_sat_f64x2_s_zero(most),
    0,
    offsetof<Area>('right'),
  );
  return true;
}

function projected(point: Vec3): v128 {
  return f64x2.div(v128.load(changetype<usize>(point)), f64x2.splat(divisorAt(point.z)));
}

/** The face that a triangle in view space shows, if its own space is not mirrored in the view. */
export function faceShown(a: Vec3, b: Vec3, c: Vec3): Faces {
  const aw = divisorAt(a.z);
  const bw = divisorAt(b.z);
  const cw = divisorAt(c.z);
  const volume = a.x * (b.y * cw - bw * c.y) + a.y * (bw * c.x - b.x * cw) + aw * (b.x * c.y - b.y * c.x);
  return volume < 0 ? Faces.Front : Faces.Back;
}

/**
 * Paints a triangle whose `faceShown` is the back, at its own depths or, for the painter, all at `centerDepth`. Two
 * triangles compute the same numbers for the edge that they share, with opposite signs, so there is no crack.
 */
export function fillTriangle(
  canvas: Canvas,
  bounds: Area,
  a: Vec3,
  b: Vec3,
  c: Vec3,
  centerDepth: f64,
): void {
  const aw = divisorAt(a.z);
  const bw = divisorAt(b.z);
  const cw = divisorAt(c.z);
  const stepA = b.y * cw - bw * c.y;
  const stepB = c.y * aw - cw * a.y;
  const stepC = a.y * bw - aw * b.y;
  for (let y = bounds.top; y <= bounds.bottom; y++) {
    const startA = (bw * c.x - b.x * cw) * y + (b.x * c.y - b.y * c.x);
    const startB = (cw * a.x - c.x * aw) * y + (c.x * a.y - c.y * a.x);
    const startC = (aw * b.x - a.x * bw) * y + (a.x * b.y - a.y * b.x);
    for (let x = bounds.left; x <= bounds.right; x++) {
      const weightA = startA + stepA * x;
      const weightB = startB + stepB * x;
      const weightC = startC + stepC * x;
      if (u32(weightA < 0) | u32(weightB < 0) | u32(weightC < 0)) continue;
      const depth = (weightA * a.z + weightB * b.z + weightC * c.z) / (weightA + weightB + weightC);
      if (depth > canvas.near)
        canvas.paint(canvas.at(x, y), canvas.renderer === Renderer.Painter ? centerDepth : depth);
    }
  }
}
