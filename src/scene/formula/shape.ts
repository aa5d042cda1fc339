import type { ShapeBase } from '../shape';
import { add, grey, subtract, type Vec3 } from '../vector';
import type { Formula } from './formula';

export type Container =
  { kind: 'box'; min: Vec3; max: Vec3 } | { kind: 'sphere'; center: Vec3; radius: number };

/** The solid, within a container, where a formula of x, y and z is below zero. */
export interface FunctionShape extends ShapeBase {
  kind: 'isosurface';
  formula: Formula;
  container: Container;
  /** There is no surface where the container cuts the solid. */
  isOpen: boolean;
  /** The finest detail that is looked for, in the world's units; and the step for normals, in the shape's own. */
  accuracy: number;
  /** How steep the formula is taken to be. Where it is steeper, a ray may miss the surface. */
  maxGradient: number;
  /** If given, `maxGradient` rises to so many times the steepest slope that is found. */
  gradientMargin?: number;
}

export function boundsOfFunctionShape({ container }: FunctionShape): { min: Vec3; max: Vec3 } {
  if (container.kind === 'box') return { min: container.min, max: container.max };
  const reach = grey(container.radius);
  return { min: subtract(container.center, reach), max: add(container.center, reach) };
}
