import type { Rainbow } from '../../../scene/layered/air';
import { areParallel, cross, radians, unit, type Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, setting, vectorInto } from '../language/setters';
import { COLOR_MAP_ITEMS } from './items';

/** Angles are in degrees, and those of the arc count both sides. */
export interface RainbowDraft {
  direction: Vec3;
  up: Vec3;
  angle: number;
  width: number;
  arcAngle?: number;
  falloffAngle?: number;
  distance: number;
  jitter: number;
  colors?: Rainbow['colors'];
}

const NO_RAINBOW: RainbowDraft = {
  direction: [0, 0, 0],
  up: [0, 1, 0],
  angle: 0,
  width: 0,
  distance: 1e7,
  jitter: 0,
};

const ITEMS: ItemTable<RainbowDraft> = {
  angle: floatInto('angle'),
  width: floatInto('width'),
  distance: floatInto('distance'),
  jitter: floatInto('jitter'),
  direction: vectorInto('direction'),
  up: vectorInto('up'),
  arc_angle: setting('arcAngle', readArc),
  falloff_angle: setting('falloffAngle', readArc),
  ...COLOR_MAP_ITEMS,
};

function readArc(parser: Parser): number {
  const angle = parser.float();
  return angle >= 0 && angle <= 360 ? angle : parser.fail("a rainbow's arc must be from 0 to 360 degrees");
}

/** From the opening brace. */
export function readRainbow(parser: Parser): RainbowDraft {
  parser.open();
  const { arcAngle, falloffAngle, ...base } = parser.declared('rainbow') ?? NO_RAINBOW;
  const rainbow = parser.items<RainbowDraft>(ITEMS, base);
  // A new arc does not keep the old one's falloff.
  if (rainbow.arcAngle === undefined) rainbow.falloffAngle ??= falloffAngle;
  rainbow.arcAngle ??= arcAngle;
  if (areParallel(rainbow.direction, rainbow.up))
    parser.fail('a rainbow needs a direction, and an up that is not along it');
  if ((rainbow.falloffAngle ?? 0) > (rainbow.arcAngle ?? Infinity))
    parser.fail("a rainbow's falloff_angle cannot be more than its arc_angle");
  parser.close();
  return rainbow;
}

/** Nothing, if it cannot be seen. */
export function rainbowsOf(draft: RainbowDraft): Rainbow[] {
  const { angle, width, arcAngle = Infinity, falloffAngle = arcAngle, distance, jitter, colors } = draft;
  if (!colors || width === 0 || distance === 0) return [];
  const axis = unit(draft.direction);
  const up = unit(cross(axis, cross(draft.up, axis)));

  return [
    {
      axis,
      up,
      innerAngle: radians(angle - width / 2),
      width: radians(width),
      fadeAngle: radians(falloffAngle / 2),
      endAngle: radians(arcAngle / 2),
      distance,
      jitter: Math.max(jitter, 0),
      colors,
    },
  ];
}
