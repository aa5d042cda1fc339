import type { Shape } from '../shape';
import type { Rgb, Vec3 } from '../vector';

/** The light of the layered model. */
export interface Lamp {
  kind: 'lamp';
  color: Rgb;
  position: Vec3;
  /** A point on the axis of its beam, or of its parallel rays. */
  target: Vec3;
  beam?: LampBeam;
  /** Its rays run along the axis. What lies behind it casts no shadow. */
  isParallel?: boolean;
  /** Its strength is 2 / (1 + (d / distance) ^ power). */
  fade?: { distance: number; power: number };
  area?: LampArea;
  /** It makes no highlights either. */
  isShadowless?: boolean;
  /** Only light that has passed through these shapes gets out, and nothing before them casts a shadow. */
  aperture?: readonly Shape[];
  /** Media and atmospheres scatter its light. */
  scatters: boolean;
  /** Fog and the atmosphere dim its light. */
  isDimmed: boolean;
  /** It lights only the materials that list it. */
  isLocal?: boolean;
}

/**
 * A point's nearness to the axis is a cone's cosine, or a cylinder's 1 − distance / radius. The strength is that to
 * the power of `tightness`, times a smoothstep over `edge`.
 */
export interface LampBeam {
  /** A cylinder's. Without one, the beam is a cone. */
  radius?: number;
  edge: readonly [dark: number, bright: number];
  tightness: number;
}

/** A grid of points round the lamp's position, for soft shadows. */
export interface LampArea {
  sides: readonly [Vec3, Vec3];
  counts: readonly [number, number];
  /** The grid is halved this many times, and after that only where its corners differ. */
  leastSplits: number;
  jitters: boolean;
  isRound: boolean;
  /** It turns to face each point that it lights. */
  turns: boolean;
  /** Each of its points shades the surface too. */
  lightsWhole: boolean;
}
