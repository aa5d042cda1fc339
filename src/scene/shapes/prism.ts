import { type Bounds, boundsOfRanges, NOWHERE, type Range } from '../bounds';
import { type Outline, type Point, rangesOfOutline } from '../free-form/curve';
import { areaOf, pointsAlong } from '../free-form/polylines';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { outersOf, trianglesWithin } from '../tessellate/loops';
import type { Vec3 } from '../vector';

/** An outline, swept along an axis. It lies in x and the third axis. Prisms that share an outline share its memory. */
export interface Prism extends ShapeBase {
  kind: 'prism';
  outline: Outline;
  axis: 'y' | 'z';
  /** `from` is the lesser. */
  from: number;
  to: number;
  /** Where the outline's origin lies. */
  shift?: Point;
  /** The outline is scaled by the distance along the axis. */
  isConic?: boolean;
  isOpen?: boolean;
}

/** `ranges` are those of the outline's two coordinates. */
export function boundsOfPrism(
  prism: Prism,
  ranges: readonly Range[] = rangesOfOutline(prism.outline),
): Bounds {
  if (prism.outline.length === 0) return NOWHERE;
  const { from, to, shift = [0, 0] } = prism;
  const [first, second] = ranges.map((range, axis): Range => {
    const ends = prism.isConic ? range.flatMap((end) => [end * from, end * to]) : range;
    return [Math.min(...ends) + shift[axis], Math.max(...ends) + shift[axis]];
  });
  return boundsOfRanges(prism.axis === 'y' ? [first, [from, to], second] : [first, second, [from, to]]);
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
