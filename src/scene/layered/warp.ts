import type { Matrix } from '../matrix';
import type { Vec3 } from '../vector';
import type { Turbulence } from './turbulence';

/** Moves the point at which a pattern is looked up. */
export type Warp =
  | { type: 'transform' /** From the pattern's space outward. */; matrix: Matrix }
  | { type: 'turbulence'; turbulence: Turbulence }
  | RepeatWarp
  | BlackHole
  | Wrapping;

/** The slab from 0 to `width` along an axis, again and again. */
export interface RepeatWarp {
  type: 'repeat';
  axis: number;
  width: number;
  /** Added once more in each slab. */
  offset: Vec3;
  /** 1 or −1: multiplies the point in every other slab. */
  flip: Vec3;
}

export interface BlackHole {
  type: 'blackHole';
  centre: Vec3;
  radius: number;
  strength: number;
  falloff: number;
  isInverse: boolean;
  /** Of a grid of holes; 0 on an axis along which there is only one. */
  spacing: Vec3;
  /** How far each hole of the grid may be moved. */
  scatter: Vec3;
}

/** Wraps the pattern's xy plane round a shape. */
export interface Wrapping {
  type: 'planar' | 'cylindrical' | 'spherical' | 'toroidal' | 'cubic';
  orientation: Vec3;
  /** Angles are multiplied by the distance from the shape's middle, to this power. */
  distancePower: number;
  /** A torus's major radius, or the z of the plane. */
  size: number;
}
