// The form of a shape that has no standard one, found by crossing it with lines in the kernel.

import {
  type Bounds,
  boundsOfPoints,
  boundsRound,
  byAxis,
  hullOf,
  isEmpty,
  overlapOf,
  transformBounds,
} from '../../scene/bounds';
import { type Crosser, contourMesh } from '../../scene/tessellate/contour';
import { boxFrame, type Form, type Level } from '../../scene/tessellate/forms';
import { landmarksFor, missedBy, scatteredPoints } from '../../scene/tessellate/thin-parts';
import { add, grey, scale, subtract, unit, type Vec3 } from '../../scene/vector';
import type { Tracer } from '../tracer';

/** Along a shape's longest side. */
const FINE_CELLS = 30;
const COARSE_CELLS = 14;
const ERROR_IN_CELLS = 0.07;
const FEWEST_CELLS = 5;
/** Keeps the surface out of the outermost cells. The two differ, so that no grid line lies in a plane of symmetry. */
const [LOW_MARGIN, HIGH_MARGIN] = [0.061, 0.073];
/** An endless shape is looked for this far from its origin, and then farther. */
const ENDLESS_REACHES = [16, 256, 4096];
const MOST_CROSSINGS = 64;

export interface ContourForm extends Form {
  /** Some parts lie between the lines of the even grid. Those that run along an axis have been made good. */
  hasThinParts: boolean;
}

export function reachesFar({ min, max }: Bounds): boolean {
  return Math.max(...subtract(max, min)) > 1e7;
}

/** Undefined if no line meets the shape. */
export function contourForm(tracer: Tracer, shape: number, bounds: Bounds): ContourForm | undefined {
  const regions = reachesFar(bounds)
    ? ENDLESS_REACHES.map((reach) => overlapOf(bounds, boundsRound(grey(0), grey(reach))))
    : [bounds];
  for (const region of regions) {
    const form = isEmpty(region) ? undefined : formWithin(tracer, shape, region, 2);
    if (form) return form;
  }
  return undefined;
}

/** A box may be far larger than its shape, which is then contoured again in a smaller one. */
function formWithin(tracer: Tracer, shape: number, region: Bounds, retries: number): ContourForm | undefined {
  const longest = Math.max(...subtract(region.max, region.min));
  const sides = byAxis((axis) => Math.max(region.max[axis] - region.min[axis], longest / 1000));
  const box = {
    min: subtract(region.min, scale(sides, LOW_MARGIN)),
    max: add(region.max, scale(sides, HIGH_MARGIN)),
  };
  const cross = crosserOf(tracer, shape, box);
  const cellsOf = (count: number): Vec3 =>
    byAxis((axis) => Math.max(FEWEST_CELLS, Math.round((count * sides[axis]) / longest)));
  const levelOf = (count: number, landmarks?: Vec3[]): Level => ({
    mesh: contourMesh(cellsOf(count), cross, landmarks),
    error: ERROR_IN_CELLS * (2 / count),
  });
  const points = scatteredPoints(cross);
  const even = levelOf(FINE_CELLS);
  const cells = cellsOf(FINE_CELLS);
  const missed = missedBy(even.mesh, cells, points);
  const landmarks = landmarksFor(missed, cells, cross);
  const hasThinParts = landmarks.length > 0;
  const fine = hasThinParts ? levelOf(FINE_CELLS, landmarks) : even;
  if (fine.mesh.positions.length === 0) return undefined;

  const ownFromForm = boxFrame(box.min, box.max);
  const found = transformBounds(
    ownFromForm,
    hullOf(boundsOfPoints(fine.mesh.positions), boundsOfPoints(missed.flat())),
  );
  const cell = grey(longest / FINE_CELLS);
  if (retries > 0 && Math.max(...subtract(found.max, found.min)) < longest / 2) {
    const smaller = overlapOf(region, { min: subtract(found.min, cell), max: add(found.max, cell) });
    const form = formWithin(tracer, shape, smaller, retries - 1);
    if (form) return form;
  }
  const levels = (): Level[] => {
    const coarse = levelOf(COARSE_CELLS);
    const isWhole =
      coarse.mesh.positions.length > 0 && missedBy(coarse.mesh, cellsOf(COARSE_CELLS), points).length === 0;
    return isWhole && !hasThinParts ? [coarse, fine] : [fine];
  };
  return { levels, ownFromForm, isRough: true, hasThinParts };
}

function crosserOf(tracer: Tracer, shape: number, { min, max }: Bounds): Crosser {
  const sides = subtract(max, min);
  return (start, axis) => {
    const vectors = tracer.stagingFor(9);
    for (let other = 0; other < 3; other++) {
      vectors[other] = min[other] + ((start[other] + 1) / 2) * sides[other];
      vectors[3 + other] = other === axis ? 1 : 0;
    }
    const crossings = [];
    const cast = (from: number): number => tracer.api.castAt(shape, vectors.byteOffset, from, sides[axis]);
    for (
      let t = cast(0);
      t < Infinity && crossings.length < MOST_CROSSINGS;
      t = cast(t + 1e-4 * sides[axis])
    ) {
      const normal = unit([vectors[6] * sides[0], vectors[7] * sides[1], vectors[8] * sides[2]]);
      crossings.push({ at: (2 * t) / sides[axis] - 1, normal });
    }
    return crossings;
  };
}
