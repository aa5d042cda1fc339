import type { Camera, Projection } from '../../../scene/camera';
import { cross, length, radians, unit } from '../../../scene/vector';
import type { View } from './draft';

/** The width over the height of an Omnimax frame's picture. */
const DOME_SHAPE = 1.283458;

/** The fields in which a curved camera differs from a flat one. */
export function curvedPartsOf(view: View, usesUnitVectors: boolean): Partial<Camera> {
  const given = { forward: view.direction, right: view.right, up: view.up };
  const units = { forward: unit(view.direction), right: unit(view.right), up: unit(view.up) };
  const vectors = usesUnitVectors ? units : given;
  const [width, height] = [length(view.right), length(view.up)];
  const half = radians(view.angle / 2);
  switch (view.type) {
    case 'perspective':
    case 'orthographic':
      return {};
    case 'fisheye': {
      const [x, y] = usesUnitVectors ? [width, height] : [1, 1];
      return { ...units, projection: { kind: 'fisheye', span: [x * half, y * half], limit: half } };
    }
    case 'omnimax':
      return { ...units, ...domeOf(width / height, usesUnitVectors) };
    case 'ultra_wide_angle': {
      const span: Projection['span'] = usesUnitVectors
        ? [half, (half * height) / width]
        : [half / Math.PI, half / Math.PI];
      return { ...vectors, projection: { kind: 'wide', span } };
    }
    case 'panoramic':
      return {
        ...given,
        projection: { kind: 'panorama', span: [Math.PI / 2, Math.PI / 2], limit: Math.PI / 2 },
      };
    case 'spherical': {
      const [x, y] = view.sphereAngles.map((angle) => radians(angle / 2));
      // The rays are turned about up and right, so a right-handed camera stands on its head.
      const [right, up] = [cross(units.up, units.forward), cross(units.forward, units.right)].map(unit);
      const projection: Projection = { kind: 'sphere', span: [x, y], limit: Math.max(y, Math.PI / 2) };
      return { forward: units.forward, right, up, projection };
    }
    case 'cylinder 1':
    case 'cylinder 3': {
      const span = [half, usesUnitVectors ? height / 2 : 0.5] as const;
      return {
        ...vectors,
        isParallel: view.type === 'cylinder 3',
        projection: { kind: 'uprightCylinder', span },
      };
    }
    case 'cylinder 2':
    case 'cylinder 4': {
      const span = [usesUnitVectors ? width / 2 : 0.5, half] as const;
      return {
        ...vectors,
        isParallel: view.type === 'cylinder 4',
        projection: { kind: 'lyingCylinder', span },
      };
    }
  }
}

/** The dome's circle is stretched to the frame or, if it `staysRound`, as large as its lit part can be. */
function domeOf(shape: number, staysRound: boolean): Partial<Camera> {
  const dome = (x: number, y: number): Projection => ({ kind: 'dome', span: [x, y], limit: 1 });
  if (!staysRound) return { projection: dome(1, 1) };
  if (shape <= 1) return { projection: dome(1, 1 / shape) };
  const enlargement = Math.min(shape, DOME_SHAPE);
  return { projection: dome(shape / enlargement, 1 / enlargement), axisPoint: [0.5, enlargement / 2] };
}
