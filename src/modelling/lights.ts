import { ModelError } from '../runtime/errors';
import type { Lamp } from '../scene/layered/lamp';
import { add, length, type Rgb, scale, subtract, unit, type Vec3, WHITE } from '../scene/vector';
import * as check from './check';

/** It has a `position`, or else a `direction`. */
export interface LightOptions {
  position?: Vec3;
  /** Towards a light that is as far off as the sun. */
  direction?: Vec3;
  /** Default: white. */
  color?: check.Color;
  /** Multiplies the colour. Default: 1. */
  brightness?: number;
  /** Makes it a spotlight on this point. */
  focus?: Vec3;
  /** The width of a spotlight's cone. Default: 45. */
  degrees?: number;
  /** Above 0, its shadows are soft. */
  radius?: number;
  /** Without shadows it makes no highlights either, as suits a fill light. Default: true. */
  shadows?: boolean;
}

const CHECKS = {
  position: check.vector,
  direction: check.direction,
  color: check.color,
  brightness: check.notNegative,
  focus: check.vector,
  degrees: check.between(0.01, 180),
  radius: check.notNegative,
  shadows: check.flag,
};

const SUN_DISTANCE = 1e7;
/** The share of a spotlight's angle that is fully lit. */
const HOT_SPOT = 0.75;
const SOFT_GRID = {
  counts: [9, 9],
  leastSplits: 1,
  jitters: true,
  isRound: true,
  turns: true,
  lightsWhole: false,
} as const;

export function lampAt(position: Vec3, color: Rgb): Lamp {
  return {
    kind: 'lamp',
    color,
    position,
    target: add(position, [0, 0, -1]),
    scatters: true,
    isDimmed: false,
  };
}

export const lampOf: check.Check<Lamp> = (name, options) => {
  const given = check.options(name, options, CHECKS);
  const {
    position,
    direction,
    color = WHITE,
    brightness = 1,
    focus,
    degrees,
    radius,
    shadows = true,
  } = given;
  const place = direction ? scale(unit(direction), SUN_DISTANCE) : position;
  if (!place || (position && direction))
    throw new ModelError(`${name} needs a position or a direction, and not both`);
  if (direction && (focus || radius))
    throw new ModelError(`${name} needs a position to have a focus or a radius`);
  if (degrees && !focus) throw new ModelError(`${name} needs a focus to have degrees`);
  const lamp = { ...lampAt(place, scale(color, brightness)), isShadowless: !shadows };
  if (direction) return { ...lamp, target: [0, 0, 0], isParallel: true };
  if (radius)
    lamp.area = {
      ...SOFT_GRID,
      sides: [
        [2 * radius, 0, 0],
        [0, 2 * radius, 0],
      ],
    };
  if (!focus) return lamp;
  if (length(subtract(focus, place)) === 0)
    throw new ModelError(`${name} has its position and its focus at the same point`);
  const halfAngle = ((degrees ?? 45) * Math.PI) / 360;
  return {
    ...lamp,
    target: focus,
    beam: { edge: [Math.cos(halfAngle), Math.cos(halfAngle * HOT_SPOT)], tightness: 0 },
  };
};
