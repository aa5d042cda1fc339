import type { Rgb, Vec3 } from './vector';

export interface DirectionalLight {
  kind: 'directional';
  color: Rgb;
  /** Towards the light. */
  direction: Vec3;
}

export interface PointLight {
  kind: 'point';
  color: Rgb;
  position: Vec3;
  /** Above 0, shadows are soft. */
  radius?: number;
  /** If given, the light has its colour at this distance and fades with the square of distance. */
  reach?: number;
}

export type Light = DirectionalLight | PointLight;
