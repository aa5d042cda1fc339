import { cornersOf, isEmpty, isEndless } from '../scene/bounds';
import { transformPoint } from '../scene/matrix';
import { partsOf, type Shape } from '../scene/shape';
import { boundsOfShape } from '../scene/shape-bounds';
import { add, length, type Vec3 } from '../scene/vector';

/** 49 directions with small whole coordinates, none opposite another. Their extremes bound a ball to within 4%. */
const AXES = Float64Array.from(
  Array.from({ length: 62 }, (_, i) => [Math.floor(i / 25) - 2, (Math.floor(i / 5) % 5) - 2, (i % 5) - 2])
    .filter((axis) => axis.some((coordinate) => coordinate % 2 !== 0))
    .flat(),
);

/** Keeps, of all the points that it is given, those that lie farthest along and against each axis. */
class Extremes {
  private readonly reaches = new Float64Array((AXES.length / 3) * 2).fill(-Infinity);
  private readonly farthest = new Float64Array(AXES.length * 2);

  add(x: number, y: number, z: number): void {
    for (let axis = 0; axis < AXES.length / 3; axis++) {
      const reach = x * AXES[axis * 3] + y * AXES[axis * 3 + 1] + z * AXES[axis * 3 + 2];
      if (reach > this.reaches[axis * 2]) this.keep(axis * 2, reach, x, y, z);
      if (-reach > this.reaches[axis * 2 + 1]) this.keep(axis * 2 + 1, -reach, x, y, z);
    }
  }

  get points(): Vec3[] {
    const points = new Map<string, Vec3>();
    for (let i = 0; i < this.reaches.length && this.reaches[i] > -Infinity; i++) {
      const point: Vec3 = [this.farthest[i * 3], this.farthest[i * 3 + 1], this.farthest[i * 3 + 2]];
      points.set(`${point}`, point);
    }
    return [...points.values()];
  }

  private keep(slot: number, reach: number, x: number, y: number, z: number): void {
    this.reaches[slot] = reach;
    this.farthest[slot * 3] = x;
    this.farthest[slot * 3 + 1] = y;
    this.farthest[slot * 3 + 2] = z;
  }
}

/** Up to a hundred points whose hull is very nearly that of the shapes. Endless ones are left out. */
export function outermostPoints(
  shapes: readonly Shape[],
  known = new Map<readonly Shape[], Vec3[]>(),
): Vec3[] {
  const earlier = known.get(shapes);
  if (earlier) return earlier;
  const extremes = new Extremes();
  for (const shape of shapes) {
    if (shape.kind === 'instance') {
      for (const point of outermostPoints(shape.shapes, known))
        extremes.add(...transformPoint(shape.worldFromObject, point));
    } else if (shape.kind === 'solid' || (shape.kind === 'combination' && shape.operation === 'union')) {
      for (const point of partsOf(shape).flatMap((part) => outermostPoints(part, known)))
        extremes.add(...point);
    } else if (shape.kind === 'mesh' || shape.kind === 'polygon') {
      addVertices(extremes, shape.positions, shape.kind === 'mesh' ? shape.indices : undefined);
    } else {
      for (const [center, radius] of ballsRound(shape)) {
        for (let corner = 0; corner < 8; corner++) {
          extremes.add(
            ...add(center, [
              corner & 1 ? radius : -radius,
              corner & 2 ? radius : -radius,
              corner & 4 ? radius : -radius,
            ]),
          );
        }
      }
    }
  }
  known.set(shapes, extremes.points);
  return extremes.points;
}

/** Vertices that no triangle uses are left out. */
function addVertices(extremes: Extremes, positions: ArrayLike<number>, indices?: ArrayLike<number>): void {
  const isUsed = new Uint8Array(positions.length / 3).fill(indices ? 0 : 1);
  for (let i = 0; indices && i < indices.length; i++) isUsed[indices[i]] = 1;
  for (let i = 0; i < isUsed.length; i++) {
    if (isUsed[i]) extremes.add(positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2]);
  }
}

function ballsRound(shape: Shape): [center: Vec3, radius: number][] {
  switch (shape.kind) {
    case 'sphere':
      return [[shape.center, shape.radius]];
    case 'cone':
      return [
        [shape.base, shape.baseRadius],
        [shape.apex, shape.apexRadius],
      ];
    case 'ring':
      return [[shape.center, shape.outerRadius * Math.max(length(shape.u), length(shape.v))]];
    default: {
      const bounds = boundsOfShape(shape);
      return isEmpty(bounds) || isEndless(bounds) ? [] : cornersOf(bounds).map((corner) => [corner, 0]);
    }
  }
}

/** The least and the greatest dot product of a direction with the points. */
export function rangeAlong(points: readonly Vec3[], [x, y, z]: Vec3): { min: number; max: number } {
  const reaches = points.map((point) => point[0] * x + point[1] * y + point[2] * z);
  return { min: Math.min(...reaches), max: Math.max(...reaches) };
}
