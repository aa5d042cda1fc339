// Flat shapes that may have holes. What lies within an odd number of loops is filled. A loop ends with its first point.

import earcut from 'earcut';
import type { Point } from '../free-form/curve';
import { areaOf, encloses } from '../free-form/polylines';

type Loop = readonly Point[];

/** For each loop, those that it lies within. */
export function outersOf(loops: readonly Loop[]): Loop[][] {
  return loops.map((loop) => loops.filter((other) => other !== loop && encloses(other, loop[0])));
}

/** Counter-clockwise triangles of the loops' own points. Where loops cross, they are only roughly right. */
export function trianglesWithin(loops: readonly Loop[]): Point[][] {
  const outers = outersOf(loops);
  return loops.flatMap((loop, i) => {
    if (outers[i].length % 2 === 1) return [];
    const holes = loops.filter(
      (_, j) => outers[j].length === outers[i].length + 1 && outers[j].includes(loop),
    );
    return trianglesOf(loop, holes);
  });
}

function trianglesOf(loop: Loop, holes: readonly Loop[]): Point[][] {
  let points = [...loop];
  const holeStarts = holes.map((hole) => {
    points = points.concat(hole);
    return points.length - hole.length;
  });
  const indices = earcut(points.flat(), holeStarts);
  return Array.from({ length: indices.length / 3 }, (_, i) => {
    const corners = indices.slice(3 * i, 3 * i + 3).map((index) => points[index]);
    return areaOf([[...corners, corners[0]]]) < 0 ? corners.reverse() : corners;
  });
}
