import type { Rgb, Vec3 } from './vector';

export interface DirectionalLight {
  kind: 'directional';
  color: Rgb;
  /** Towards the light. */
  direction: Vec3;
  /** Above 0, shadows are soft: the tangent of the light's angular radius. */
  radius?: number;
}

export interface PointLight {
  kind: 'point';
  color: Rgb;
  position: Vec3;
  /** Above 0, shadows are soft. */
  radius?: number;
  /** If given, the light has its colour at this distance and fades with the square of distance. */
  reach?: number;
  /** The light dies away smoothly, to nothing at this distance. */
  range?: number;
  spot?: Spot;
}

/** Full strength within the inner angle from `direction`, and none outside the outer one. In radians. */
export interface Spot {
  direction: Vec3;
  innerAngle: number;
  outerAngle: number;
}

export type Light = DirectionalLight | PointLight;
