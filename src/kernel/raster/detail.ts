// How finely a shape is tessellated. That depends on the camera alone, so all tiles agree.

import { greater, lesser } from '../math/scalar';
import { inverted, Transform } from '../math/transform';
import { Vec3, vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { world } from '../world';
import { Patch } from './notes';
import { divisorAt, viewPoint } from './view';

/** How many pixels facets may lie from the true surface, where they are meant to be seen and where they are not. */
const SHOWN_ERROR = 0.7;
const UNSHOWN_ERROR = 0.2;
/** A plane's cells are at most this share of the eye's height above it, and of the view's width. */
const CELL_PER_HEIGHT = 0.5;
const CELL_PER_WIDTH = 0.15;
/** The camera's axis must fall this steeply for the grid to be centred where it lands. */
const LEAST_SLOPE = 0.2;

/** The coarsest patch that is fine enough. If none is: the finest where facets are to be seen, and else null. */
export function choosePatch(
  coarsest: Patch,
  misfit: f64,
  viewFromPatch: Transform,
  showsFacets: bool,
): Patch | null {
  const tolerance = (showsFacets ? SHOWN_ERROR : UNSHOWN_ERROR) / pixelsPerUnit(viewFromPatch, showsFacets);
  let patch = coarsest;
  while (patch.error >= tolerance && patch.finer !== null) patch = changetype<Patch>(patch.finer);
  return showsFacets || patch.error + misfit <= tolerance ? patch : null;
}

/** At the patch's middle, or its nearest. Infinite if that is not before the eye. */
function pixelsPerUnit(viewFromPatch: Transform, isAtMiddle: bool): f64 {
  const middle = viewFromPatch.column(3);
  const reach = isAtMiddle ? 0 : vec3(viewFromPatch.xz, viewFromPatch.yz, viewFromPatch.zz).length();
  const divisor = divisorAt(middle.z - reach);
  if (divisor <= 0) return Infinity;
  return greater(widthOf(viewFromPatch.column(0)), widthOf(viewFromPatch.column(1))) / divisor;
}

/** How many pixels long a vector of the view would be if it lay across the camera's axis where the divisor is 1. */
function widthOf(vector: Vec3): f64 {
  const camera = world.camera;
  const shear = camera.isParallel ? 0 : vector.z;
  const depthPixels = camera.forward.length() / (camera.up.length() * camera.upPerPixel);
  return vec3(
    vector.x - camera.axisX * shear,
    vector.y - camera.axisY * shear,
    vector.z * depthPixels,
  ).length();
}

/** Scales the grid of an endless plane by a power of two, and moves it by whole cells to where the camera looks. */
export function gridInView(viewFromPlane: Transform, coarseness: f64): Transform {
  const planeFromView = inverted(viewFromPlane);
  const start = planeFromView.point(viewPoint(world.width / 2, world.height / 2, 0));
  const axis = planeFromView.point(viewPoint(world.width / 2, world.height / 2, 1)).minus(start);
  const depth = -start.z / axis.z;
  const isParallel = world.camera.isParallel;
  let middle = start;
  let cell = isParallel ? Infinity : abs(start.z) * CELL_PER_HEIGHT;
  if (isParallel || (depth > 0 && abs(axis.z) > LEAST_SLOPE * axis.length())) {
    middle = start.plusScaled(axis, depth);
    cell = lesser(cell, planeFromView.column(0).length() * divisorAt(depth) * world.width * CELL_PER_WIDTH);
  }
  cell = coarseness * reinterpret<f64>((reinterpret<u64>(cell) >> 52) << 52);
  const grid = borrow<Transform>();
  for (let axis = 0; axis < 3; axis++) grid.column(axis).copy(viewFromPlane.column(axis).times(cell));
  grid
    .column(3)
    .copy(viewFromPlane.point(vec3(nearest(middle.x / cell) * cell, nearest(middle.y / cell) * cell, 0)));
  return grid;
}
