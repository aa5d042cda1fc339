import type { FillPattern } from '../scene/facet-style';
import * as check from './check';
import { Texture } from './textures';

/** Depths from the camera. Default: a half, and two and a half times the distance to its focus. */
export interface DepthRange {
  start?: number;
  end?: number;
}

/** How a patch is drawn. What it does not say itself, it takes from the nearest group round it that does. */
export interface Attributes {
  /** How much red, green and blue it reflects. Default: light grey. */
  color?: check.Color;
  /** The share of the ambient light that it reflects. Default: 0.4. */
  ambience?: number;
  /** The share of the lights that it reflects in all directions. Default: 0.8. */
  diffusion?: number;
  /** The brightness of highlights. Default: 0. */
  specularity?: number;
  /** The higher, the smaller the highlights. Default: 40. */
  specularIndex?: number;
  /** From 0, opaque, to 1, invisible. */
  transparency?: number;
  /** The share of a light behind it that shows, as through paper. */
  translucency?: number;
  /** The share of its surroundings that it mirrors. */
  mirror?: number;
  /** Bends the rays that pass through it: 1.5 for glass. Default: 1. */
  refractiveIndex?: number;
  /** It glows in its colour, casts no shadow, and lights others from its middle. A number is that light's brightness. */
  lightSource?: boolean | number;
  /** With distance, it fades into the ambient light. */
  ambientEffect?: boolean | DepthRange;
  /** With distance, it darkens. */
  distanceEffect?: boolean | DepthRange;
  /** The colour of a line round each facet. */
  frame?: check.Color | false;
  /** In place of the shading: a QuickDraw pattern of eight bytes, or the one of 65 greys that matches it. */
  fill?: FillPattern | 'grey-levels' | false;
  /** Of the fill's set bits. Default: black. */
  ink?: check.Color;
  /** Of its clear bits. Default: white. */
  paper?: check.Color;
  /** Several are laid on in order. */
  texture?: Texture | readonly Texture[];
  /** The painter draws the backs of its facets too. Default: so for open surfaces, but not for solids or `patch`. */
  twoSided?: boolean;
}

const share = check.between(0, 1);

function orFalse<Value>(other: check.Check<Value>): check.Check<Value | false> {
  return (name, value) => value !== false && other(name, value);
}

const depthRange: check.Check<DepthRange> = (name, value) =>
  value === true ? {} : check.options(name, value, { start: check.notNegative, end: check.positive });

const fill: check.Check<FillPattern | 'grey-levels'> = (name, value) =>
  value === 'grey-levels'
    ? value
    : check.listOf(check.whole(0, 255))(name, check.numbers(8)(`${name}, unless 'grey-levels',`, value));

const texture: check.Check<Texture> = (name, value) =>
  value instanceof Texture
    ? value
    : check.refuse(name, 'what wood(), rock(), bumps() or await loadTexture() gives', value);

const CHECKS = {
  color: check.color,
  ambience: check.notNegative,
  diffusion: check.notNegative,
  specularity: check.notNegative,
  specularIndex: check.positive,
  transparency: share,
  translucency: share,
  mirror: share,
  refractiveIndex: check.positive,
  lightSource: (name, value) => check.notNegative(name, typeof value === 'boolean' ? Number(value) : value),
  ambientEffect: orFalse(depthRange),
  distanceEffect: orFalse(depthRange),
  frame: orFalse(check.color),
  fill: orFalse(fill),
  ink: check.color,
  paper: check.color,
  texture: (name, value) =>
    Array.isArray(value) ? check.listOf(texture)(name, value) : [texture(name, value)],
  twoSided: check.flag,
} satisfies Record<keyof Attributes, check.Check>;

/** Attributes that have been checked, each in one form. */
export type Finishing = check.Checked<typeof CHECKS>;

export function checkedAttributes(attributes: Attributes): Finishing {
  return check.options('with', attributes, CHECKS);
}
