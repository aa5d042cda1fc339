// The items that work a camera's vectors out from each other.

import { type Matrix, transformDirection, transformPoint } from '../../../scene/matrix';
import { cross, dot, length, radians, scale, subtract, unit } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import type { View } from './draft';

const TINY = 1e-10;

/** Turns the camera to `lookAt`. The vectors keep their lengths and their handedness. */
export function turnToTarget(parser: Parser, view: View): void {
  const toTarget = subtract(view.lookAt, view.location);
  if (dot(toTarget, toTarget) < TINY) parser.fail("a camera's location and look_at must differ");
  const handedness = dot(cross(view.up, view.direction), view.right) > 0 ? 1 : -1;
  const forward = unit(toTarget);
  const level = cross(view.sky, forward);
  const right = unit(length(level) < TINY ? view.right : level);
  view.direction = scale(forward, length(view.direction));
  view.up = scale(cross(forward, right), length(view.up));
  view.right = scale(right, handedness * length(view.right));
}

/** Gives `direction` the length at which the picture is `angle` wide. */
export function zoomToAngle(parser: Parser, view: View): void {
  if (view.angle >= 180) parser.fail("a flat camera's angle must be less than 180 degrees");
  if (view.angle === 0) return;
  view.direction = scale(unit(view.direction), length(view.right) / 2 / Math.tan(radians(view.angle / 2)));
}

/** Sizes an orthographic picture to show what a perspective one would at `lookAt`. */
export function sizeAtTarget(view: View): void {
  const factor = length(subtract(view.lookAt, view.location)) / length(view.direction);
  if (!(factor > 0 && Number.isFinite(factor))) return;
  view.right = scale(view.right, factor);
  view.up = scale(view.up, factor);
}

export function transformView(view: View, matrix: Matrix, shiftsVectors: boolean): void {
  const carry = shiftsVectors ? transformPoint : transformDirection;
  view.location = transformPoint(matrix, view.location);
  view.direction = carry(matrix, view.direction);
  view.right = carry(matrix, view.right);
  view.up = carry(matrix, view.up);
}
