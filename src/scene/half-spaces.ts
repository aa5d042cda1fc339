import { type Bounds, boundsOfPoints, boundsRound, byAxis, isEmpty, overlapOf } from './bounds';
import type { Plane } from './shape';
import { add, dot, grey, scale, squareTo, subtract, unit, type Vec3 } from './vector';

/** Stands in for infinity, and is near enough to leave digits for the corners of a small solid. */
const FAR = 1e8;
const MARGIN = 1e-6;
/** The work grows with the square of their number, and the first few have bounded most solids. */
const MOST_PLANES = 300;

type HalfSpace = Pick<Plane, 'point' | 'normal'>;

/** The box round what lies behind all the planes: each plane's face is cut down by the others. */
export function boundsBehind(planes: readonly HalfSpace[], within: Bounds): Bounds {
  if (planes.length === 0 || isEmpty(within)) return within;
  const { min, max } = overlapOf(within, boundsRound(grey(0), grey(FAR)));
  const walls = [0, 1, 2].flatMap((axis) => [
    { point: subtract(min, grey(MARGIN)), normal: byAxis((other) => (other === axis ? -1 : 0)) },
    { point: add(max, grey(MARGIN)), normal: byAxis((other) => (other === axis ? 1 : 0)) },
  ]);
  const all = [
    ...planes.slice(0, MOST_PLANES).map(({ point, normal }) => ({ point, normal: unit(normal) })),
    ...walls,
  ];
  const corners = all.flatMap((plane) =>
    all.reduce((face, other) => (other === plane ? face : partBehind(face, other)), vastFaceOf(plane)),
  );
  const found = boundsOfPoints(corners.flat());
  const widened = (value: number, sign: number): number =>
    sign * value > FAR / 2 ? sign * Infinity : value + sign * MARGIN;
  return overlapOf(within, {
    min: byAxis((axis) => widened(found.min[axis], -1)),
    max: byAxis((axis) => widened(found.max[axis], 1)),
  });
}

function vastFaceOf({ point, normal }: HalfSpace): Vec3[] {
  const center = scale(normal, dot(point, normal));
  const [u, v] = squareTo(normal).map((across) => scale(across, 3 * FAR));
  return [add(center, u), add(center, v), subtract(center, u), subtract(center, v)];
}

/** Sutherland and Hodgman, 1974. The margin keeps a face that lies in the plane. */
function partBehind(face: Vec3[], { point, normal }: HalfSpace): Vec3[] {
  const level = dot(point, normal) + MARGIN;
  const part: Vec3[] = [];
  for (const [index, from] of face.entries()) {
    const to = face[(index + 1) % face.length];
    const fromHeight = dot(from, normal) - level;
    const toHeight = dot(to, normal) - level;
    if (fromHeight <= 0) part.push(from);
    if (fromHeight <= 0 !== toHeight <= 0)
      part.push(add(from, scale(subtract(to, from), fromHeight / (fromHeight - toHeight))));
  }
  return part;
}
