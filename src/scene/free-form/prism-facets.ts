import earcut from 'earcut';
import type { Vec3 } from '../vector';
import type { Point } from './curve';
import { areaOf, encloses, type Facet, pointsAlong } from './polylines';
import type { Outline, Prism } from './shape';

function loopsOf(outline: Outline, segments: number): Point[][] {
  const loops: Point[][] = [];
  let loop: Point[] = [];
  for (const curve of outline) {
    if (loop.length === 0) loops.push(loop);
    loop.push(...pointsAlong(curve, segments).slice(loop.length === 0 ? 0 : 1));
    const [x, y] = loop[loop.length - 1];
    if (x === loop[0][0] && y === loop[0][1]) loop = [];
  }
  return loops;
}

/** Loops may lie within each other. Where they cross, the lids are only roughly right. */
export function facetsOfPrism(prism: Prism, segments: number): Facet[] {
  const { from, to, shift = [0, 0] } = prism;
  const placed = ([x, y]: Point, along: number): Vec3 => {
    const size = prism.isConic ? along : 1;
    const [first, second] = [x * size + shift[0], y * size + shift[1]];
    return prism.axis === 'y' ? [first, along, second] : [first, second, along];
  };
  const loops = loopsOf(prism.outline, segments);
  const outers = loops.map((loop) => loops.filter((other) => other !== loop && encloses(other, loop[0])));

  const facets = loops.flatMap((loop, i): Facet[] => {
    const isHole = outers[i].length % 2 === 1;
    const rim = areaOf([loop]) > 0 === isHole ? loop.toReversed() : loop;
    const walls = rim
      .slice(1)
      .map((end, j) => [placed(rim[j], from), placed(end, from), placed(end, to), placed(rim[j], to)]);
    if (isHole || prism.isOpen) return walls;
    const holes = loops.filter(
      (_, j) => outers[j].length === outers[i].length + 1 && outers[j].includes(loop),
    );
    const lids = trianglesOf(loop, holes).flatMap((corners) => [
      corners.map((corner) => placed(corner, to)),
      corners.map((corner) => placed(corner, from)).reverse(),
    ]);
    return [...walls, ...lids];
  });
  return prism.axis === 'y' ? facets.map((facet) => facet.toReversed()) : facets;
}

/** Counter-clockwise. */
function trianglesOf(loop: readonly Point[], holes: readonly (readonly Point[])[]): Point[][] {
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
