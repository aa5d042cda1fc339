import earcut from 'earcut';
import { add, cross, dot, subtract, type Vec3 } from './vector';

type Corners = [number, number, number];

/** Cuts a polygon, concave or not quite flat, into triangles of corner numbers that keep its winding. */
export function triangulate(positions: readonly number[]): Corners[] {
  const points = Array.from(
    { length: positions.length / 3 },
    (_, i): Vec3 => [positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2]],
  );
  const areaVector = ([a, b, c]: Corners): Vec3 =>
    cross(subtract(points[b], points[a]), subtract(points[c], points[a]));

  let normal: Vec3 = [0, 0, 0];
  for (let i = 2; i < points.length; i++) normal = add(normal, areaVector([0, i - 1, i]));
  const sizes = normal.map(Math.abs);
  // Huge coordinates make the sizes NaN, and then any axis will do.
  const facingAxis = Math.max(0, sizes.indexOf(Math.max(...sizes)));
  const indices = earcut(points.flatMap((point) => point.filter((_, axis) => axis !== facingAxis)));

  return Array.from({ length: indices.length / 3 }, (_, i): Corners => {
    const [a, b, c] = indices.slice(i * 3, i * 3 + 3);
    return dot(areaVector([a, b, c]), normal) < 0 ? [a, c, b] : [a, b, c];
  });
}
