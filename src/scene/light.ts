import type { Lamp } from './layered/lamp';
import type { Rgb, Vec3 } from './vector';

interface LightBase {
  color: Rgb;
  /** For the media model. */
  isShadowless?: boolean;
}

export interface DirectionalLight extends LightBase {
  kind: 'directional';
  /** Towards the light. */
  direction: Vec3;
  /** Above 0, shadows are soft: the tangent of the light's angular radius. */
  radius?: number;
}

export interface PointLight extends LightBase {
  kind: 'point';
  position: Vec3;
  /** Above 0, shadows are soft. */
  radius?: number;
  /** If given, the light has its colour at this distance and fades with the square of distance. */
  reach?: number;
  /** The light dies away smoothly, to nothing at this distance. */
  range?: number;
  spot?: Spot;
  /** For the media model: each ray finds the light somewhere in the parallelogram with these sides from `position`. */
  patch?: readonly [Vec3, Vec3];
}

/** Full strength within the inner angle from `direction`, and none outside the outer one. In radians. */
export interface Spot {
  direction: Vec3;
  innerAngle: number;
  outerAngle: number;
  /** If given, the edge is a smoothstep, and the light is also scaled by this power of the angle's cosine. */
  exponent?: number;
}

export type Light = DirectionalLight | PointLight | Lamp;
