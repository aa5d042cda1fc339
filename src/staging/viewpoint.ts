// Where to stand, so that the picture is not empty.
import type { Camera } from '../scene/camera';
import { type Matrix, mat4, productOf, transformPoint } from '../scene/matrix';
import type { Mesh, Shape } from '../scene/shape';
import { add, cross, dot, length, scale, subtract, type Vec3 } from '../scene/vector';
import { rangeAlong } from './extent';
import { type Orbit, towardViewer } from './framing';

/** Of each list of shapes and each mesh, about this many are looked at. */
const MOST_SAMPLES = 96;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** The usual view is kept unless it shows less than this share of what a mirror image of it shows. */
const LEAST_SHARE = 0.1;
/** A model may reach past its outermost points by this share of its size. */
const HULL_ERROR = 0.04;

/** The usual orbit, or the same from another side or from below if the model's surfaces are invisible from there. */
export function orbitThatShows(shapes: readonly Shape[], upAxis: 'y' | 'z', usual: Orbit): Orbit {
  const orbits = [usual.pitch, -usual.pitch].flatMap((pitch) =>
    [usual.yaw, -usual.yaw, 180 + usual.yaw, 180 - usual.yaw].map((yaw) => ({ yaw, pitch })),
  );
  const views = orbits.map((orbit) => towardViewer(orbit, upAxis));
  // Triangles count alike, since a sample of areas would be ruled by the few large ones that it happened on.
  const facets = facetsOf(shapes, mat4.create());
  const seen = views.map((view) =>
    facets.reduce((sum, { normal, isOneSided }) => {
      const cosine = dot(normal, view);
      return sum + (isOneSided ? Math.max(0, cosine) : Math.abs(cosine));
    }, 0),
  );
  return orbits[seen.findIndex((amount) => amount >= LEAST_SHARE * Math.max(...seen))] ?? usual;
}

interface Facet {
  normal: Vec3;
  isOneSided: boolean;
}

function facetsOf(shapes: readonly Shape[], worldFromObject: Matrix): Facet[] {
  return samplesOf(shapes.length).flatMap((index) => {
    const shape = shapes[index];
    if (shape.kind === 'instance')
      return facetsOf(shape.shapes, productOf(worldFromObject, shape.worldFromObject));
    if (shape.kind !== 'mesh') return [];
    return normalsOf(shape, worldFromObject).map((normal) => ({
      normal,
      isOneSided: shape.sides === 'front',
    }));
  });
}

/** Indices spread by the golden ratio, which no regular mesh keeps step with. */
function samplesOf(count: number): number[] {
  return Array.from({ length: Math.min(count, MOST_SAMPLES) }, (_, i) =>
    count <= MOST_SAMPLES ? i : Math.floor(((i * GOLDEN_RATIO) % 1) * count),
  );
}

function normalsOf({ positions, indices }: Mesh, worldFromObject: Matrix): Vec3[] {
  const handedness = mat4.determinant(worldFromObject) < 0 ? -1 : 1;
  return samplesOf((indices?.length ?? positions.length / 3) / 3).map((triangle) => {
    const [a, b, c] = [0, 1, 2].map((corner) => {
      const at = 3 * (indices?.[triangle * 3 + corner] ?? triangle * 3 + corner);
      return transformPoint(worldFromObject, [positions[at], positions[at + 1], positions[at + 2]]);
    });
    const front = cross(subtract(b, a), subtract(c, a));
    return scale(front, handedness / (length(front) || 1));
  });
}

/** Whether all the points lie well behind the camera, or beyond one side of its view. */
export function looksAwayFrom(camera: Camera, points: readonly Vec3[]): boolean {
  const { position, forward, right, up, isParallel } = camera;
  const sides = [right, up].flatMap((side) =>
    [1, -1].map((sign) =>
      add(scale(forward, 1 / dot(forward, forward)), scale(side, sign / dot(side, side))),
    ),
  );
  return [forward, ...(isParallel ? [] : sides)].some((inward) => {
    const { min, max } = rangeAlong(points, inward);
    return max + (max - min) * HULL_ERROR < dot(position, inward);
  });
}

/** Whether a place lies within the box round the points. */
export function isAmong(place: Vec3, points: readonly Vec3[]): boolean {
  return place.every(
    (part, axis) => points.some((point) => point[axis] < part) && points.some((point) => point[axis] > part),
  );
}
