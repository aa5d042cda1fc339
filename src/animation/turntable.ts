import type { Camera } from '../scene/camera';
import { add, cross, dot, scale, subtract, unit, type Vec3 } from '../scene/vector';
import { rangeAlong } from '../staging/extent';
import { orbited } from '../staging/move-camera';

export const TURNTABLE_FRAMES = 60;

const SWEEP_STEPS = 32;
const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The camera after part of a turn round the point that lies so far ahead of it. */
export function turned(camera: Camera, distance: number, turns: number): Camera {
  return turns === 0 ? camera : orbited(camera, distance, 360 * turns, 0);
}

/** Where the points pass as they turn round an upright axis through their middle. */
export function swept(points: readonly Vec3[], up: Vec3): Vec3[] {
  const middle = middleOf(points);
  return points.flatMap((point) => {
    const outward = level(subtract(point, middle), up);
    return Array.from({ length: SWEEP_STEPS }, (_, step) => {
      const angle = (2 * Math.PI * step) / SWEEP_STEPS;
      return add(point, add(scale(outward, Math.cos(angle) - 1), scale(cross(up, outward), Math.sin(angle))));
    });
  });
}

/** How far ahead a camera that looks at swept points meets their axis. */
export function distanceToAxis({ position, forward }: Camera, points: readonly Vec3[], up: Vec3): number {
  const heading = level(unit(forward), up);
  return dot(subtract(middleOf(points), position), heading) / Math.max(1e-12, dot(heading, heading));
}

function level(vector: Vec3, up: Vec3): Vec3 {
  return subtract(vector, scale(up, dot(vector, up)));
}

function middleOf(points: readonly Vec3[]): Vec3 {
  const [x, y, z] = AXES.map((axis) => rangeAlong(points, axis)).map(({ min, max }) => (min + max) / 2);
  return [x, y, z];
}
