import { greater, lesser, saturate } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { Canvas } from './canvas';
import { divisorAt } from './view';

/** With no near plane, a line is cut at this share of the depth of its far end. */
const NEAREST_SHARE = 1e-7;

/** Draws a line in view space, one pixel wide. Which pixels it has depends on neither the canvas nor the ends' order. */
export function drawLine(canvas: Canvas, from: Vec3, to: Vec3): void {
  const far = from.z > to.z ? from : to;
  let close = from.z > to.z ? to : from;
  if (far.z <= canvas.near) return;
  const near = greater(canvas.near, far.z * NEAREST_SHARE);
  if (close.z < near) close = far.plusScaled(close.minus(far), (far.z - near) / (far.z - close.z));

  const closeScale = 1 / divisorAt(close.z);
  const farScale = 1 / divisorAt(far.z);
  const across = far.x * farScale - close.x * closeScale;
  const down = far.y * farScale - close.y * closeScale;
  const isSteep = abs(down) > abs(across);
  const start = (isSteep ? close.y : close.x) * closeScale;
  const length = isSteep ? down : across;
  const sideStart = (isSteep ? close.x : close.y) * closeScale;
  const sideLength = isSteep ? across : down;
  const first = greater<f64>(isSteep ? canvas.top : canvas.left, floor(lesser(start, start + length) + 0.5));
  const last = lesser<f64>(
    isSteep ? canvas.bottom : canvas.right,
    floor(greater(start, start + length) + 0.5),
  );
  const leastSide: f64 = isSteep ? canvas.left : canvas.top;
  const mostSide: f64 = isSteep ? canvas.right : canvas.bottom;
  const rate = length === 0 ? 0 : 1 / length;

  for (let step = first; step <= last; step++) {
    const share = saturate((step - start) * rate);
    const side = floor(sideStart + sideLength * share + 0.5);
    if (!(side >= leastSide && side <= mostSide)) continue;
    const closeWeight = (1 - share) * closeScale;
    const farWeight = share * farScale;
    const depth = (close.z * closeWeight + far.z * farWeight) / (closeWeight + farWeight);
    canvas.paint(isSteep ? canvas.at(<i32>side, <i32>step) : canvas.at(<i32>step, <i32>side), depth);
  }
}
