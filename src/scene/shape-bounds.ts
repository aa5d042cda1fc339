import {
  type Bounds,
  boundsOfPoints,
  boundsRound,
  byAxis,
  EVERYWHERE,
  hullOf,
  NOWHERE,
  overlapOf,
  transformBounds,
} from './bounds';
import { boundsBehind } from './half-spaces';
import type { Shape } from './shape';
import { boundsOfQuadric } from './shapes/quadric';
import { geometryOf, isIntricate } from './shapes/table';
import { type Combination, rolesIn } from './solids';
import { add, grey, scale, subtract, unit, type Vec3 } from './vector';

const known = new WeakMap<readonly Shape[], Bounds>();

/** The box round the shapes' surfaces. */
export function boundsOfShapes(shapes: readonly Shape[]): Bounds {
  const bounds = known.get(shapes) ?? shapes.map(boundsOfShape).reduce(hullOf, NOWHERE);
  known.set(shapes, bounds);
  return bounds;
}

export function boundsOfShape(shape: Shape): Bounds {
  switch (shape.kind) {
    case 'sphere':
      return boundsRound(shape.center, grey(shape.radius));
    case 'cone': {
      const reach = circleReach(subtract(shape.apex, shape.base));
      return hullOf(
        boundsRound(shape.base, scale(reach, shape.baseRadius)),
        boundsRound(shape.apex, scale(reach, shape.apexRadius)),
      );
    }
    case 'box':
      return { min: shape.min, max: shape.max };
    case 'torus':
      return boundsRound(
        shape.center,
        add(scale(circleReach(shape.axis), shape.ringRadius), grey(shape.tubeRadius)),
      );
    case 'ring':
      return boundsRound(
        shape.center,
        byAxis((axis) => shape.outerRadius * Math.hypot(shape.u[axis], shape.v[axis])),
      );
    case 'polygon':
    case 'mesh':
      return boundsOfPoints(shape.positions);
    case 'fractal':
      return boundsOfPoints(shape.corners.flat());
    case 'plane':
      return EVERYWHERE;
    case 'instance':
      return transformBounds(shape.worldFromObject, boundsOfShapes(shape.shapes));
    case 'solid':
      return boundsOfShapes(shape.shapes);
    case 'combination':
      return boundsOfCombination(shape);
    default:
      return geometryOf(shape).bounds(shape);
  }
}

/** How far a unit circle round an axis reaches along x, y and z. */
function circleReach(axis: Vec3): Vec3 {
  const direction = unit(axis);
  return byAxis((along) => Math.sqrt(Math.max(0, 1 - direction[along] ** 2)) || 0);
}

function boundsOfCombination(combination: Combination): Bounds {
  const { kept, cut } = rolesIn(combination);
  const surfaces = [...kept, ...cut].map(boundsOfShapes).reduce(hullOf, NOWHERE);
  const within = boundsWithin([...kept, ...(combination.clips ?? [])]);
  return overlapOf(overlapOf(surfaces, within), combination.bounds ?? EVERYWHERE);
}

/** The box round what is inside all of some operands. Planes and quadrics bound each other. */
export function boundsWithin(operands: readonly (readonly Shape[])[]): Bounds {
  const lone = operands.flatMap((operand) => (operand.length === 1 ? operand : []));
  const planes = lone.filter((shape) => shape.kind === 'plane');
  const boxes = operands.filter((operand) => !operand.some(spills)).map(boundsOfShapes);
  return lone
    .filter((shape) => shape.kind === 'quadric')
    .reduce(
      (within, quadric) => boundsOfQuadric(quadric, within),
      boundsBehind(planes, boxes.reduce(overlapOf, EVERYWHERE)),
    );
}

/** Whether a shape's inside may reach past the box round its surface. */
function spills(shape: Shape): boolean {
  if (shape.kind === 'instance' || shape.kind === 'solid') return shape.shapes.some(spills);
  if (isIntricate(shape)) return geometryOf(shape).spills ?? false;
  if (shape.kind !== 'combination') return shape.kind === 'ring';
  if (shape.operation === 'union') return shape.operands.some((operand) => operand.some(spills));
  return [...rolesIn(shape).kept, ...(shape.clips ?? [])].every((operand) => operand.some(spills));
}
