import earcut from 'earcut';
import { add, cross, dot, subtract, type Vec3 } from './vector';

type Corners = [number, number, number];

/** `positions` holds x, y and z for each point in turn. */
export function pointsIn(positions: readonly number[]): Vec3[] {
  return Array.from({ length: positions.length / 3 }, (_, i) => [
    positions[i * 3],
    positions[i * 3 + 1],
    positions[i * 3 + 2],
  ]);
}

/** Along the normal of a polygon's front, and twice as long as its area. */
export function areaVectorOf(corners: readonly Vec3[]): Vec3 {
  let sum: Vec3 = [0, 0, 0];
  for (let i = 2; i < corners.length; i++)
    sum = add(sum, cross(subtract(corners[i - 1], corners[0]), subtract(corners[i], corners[0])));
  return sum;
}

/** Cuts a polygon, concave or not quite flat, into triangles of corner numbers that keep its winding. */
export function triangulate(positions: readonly number[]): Corners[] {
  const points = pointsIn(positions);
  const normal = areaVectorOf(points);
  const sizes = normal.map(Math.abs);
  // Huge coordinates make the sizes NaN, and then any axis will do.
  const facingAxis = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const indices = earcut(points.flatMap((point) => point.filter((_, axis) => axis !== facingAxis)));

  return Array.from({ length: indices.length / 3 }, (_, i): Corners => {
    const [a, b, c] = indices.slice(i * 3, i * 3 + 3);
    return dot(areaVectorOf([points[a], points[b], points[c]]), normal) < 0 ? [a, c, b] : [a, b, c];
  });
}

/** One term of the cross product of the sides of the triangle of three vertices. */
export function areaAlong(p: ArrayLike<number>, axis: number, a: number, b: number, c: number): number {
  const u = (axis + 1) % 3;
  const v = (axis + 2) % 3;
  return (
    (p[3 * b + u] - p[3 * a + u]) * (p[3 * c + v] - p[3 * a + v]) -
    (p[3 * b + v] - p[3 * a + v]) * (p[3 * c + u] - p[3 * a + u])
  );
}
