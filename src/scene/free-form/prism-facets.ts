import type { MeshData } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { outersOf, trianglesWithin } from '../tessellate/loops';
import type { Vec3 } from '../vector';
import type { Point } from './curve';
import { areaOf, pointsAlong } from './polylines';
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
export function facetsOfPrism(prism: Prism, segments: number): MeshData {
  const { from, to, shift = [0, 0] } = prism;
  const placed = ([x, y]: Point, along: number): Vec3 => {
    const size = prism.isConic ? along : 1;
    const [first, second] = [x * size + shift[0], y * size + shift[1]];
    return prism.axis === 'y' ? [first, along, second] : [first, second, along];
  };
  const loops = loopsOf(prism.outline, segments);
  const outers = outersOf(loops);
  const walls = loops.flatMap((loop, i) => {
    const isHole = outers[i].length % 2 === 1;
    const rim = areaOf([loop]) > 0 === isHole ? loop.toReversed() : loop;
    return rim
      .slice(1)
      .map((end, j) => [placed(rim[j], from), placed(end, from), placed(end, to), placed(rim[j], to)]);
  });
  const lid = prism.isOpen ? [] : trianglesWithin(loops);
  const facets = [
    ...walls,
    ...lid.map((corners) => corners.map((corner) => placed(corner, to))),
    ...lid.map((corners) => corners.map((corner) => placed(corner, from)).reverse()),
  ];
  const { positions } = facetMesh(prism.axis === 'y' ? facets.map((facet) => facet.toReversed()) : facets);
  return { positions, facetSizes: [...walls.map(() => 2), lid.length, lid.length] };
}
