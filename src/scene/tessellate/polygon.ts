import type { Point } from '../free-form/curve';
import type { MeshData } from '../shape';
import { areaVectorOf, pointsIn } from '../triangulate';
import { length, type Vec3 } from '../vector';
import { trianglesWithin } from './loops';

/** One facet. An outline that comes back to a corner has closed a loop, which may be a hole. */
export function polygonMesh(positions: readonly number[]): MeshData {
  const corners = pointsIn(positions);
  const area = areaVectorOf(corners);
  const axis = area.findIndex((part) => Math.abs(part) >= length(area) / 2);
  const [across, up] = area[axis] > 0 ? [1, 2] : [2, 1];
  const cornerAt = new Map<Point, Vec3>(
    corners.map((corner) => [[corner[(axis + across) % 3], corner[(axis + up) % 3]], corner]),
  );
  const triangles = trianglesWithin(loopsIn([...cornerAt.keys()]));
  return {
    positions: triangles.flat().flatMap((point) => cornerAt.get(point) ?? []),
    facetSizes: [triangles.length],
  };
}

function loopsIn(points: readonly Point[]): Point[][] {
  const loops: Point[][] = [];
  const path: Point[] = [];
  const places = new Map<string, number>();
  for (const point of [...points, points[0]]) {
    const place = places.get(`${point}`);
    if (place === undefined) places.set(`${point}`, path.push(point) - 1);
    else {
      const rest = path.splice(place + 1);
      for (const passed of rest) places.delete(`${passed}`);
      if (rest.length > 1) loops.push([path[place], ...rest, path[place]]);
    }
  }
  return loops;
}
