import type { Rainbow } from '../../../scene/layered/air';
import { areParallel, cross, unit, type Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatItem, readColors } from './items';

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
  angle: floatItem('angle'),
  width: floatItem('width'),
  distance: floatItem('distance'),
  jitter: floatItem('jitter'),
  direction(parser, rainbow) {
    rainbow.direction = parser.vector();
  },
  up(parser, rainbow) {
    rainbow.up = parser.vector();
  },
  arc_angle(parser, rainbow) {
    rainbow.arcAngle = readArc(parser);
  },
  falloff_angle(parser, rainbow) {
    rainbow.falloffAngle = readArc(parser);
  },
  color_map: readColors,
  colour_map: readColors,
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
  const [innerAngle, band, fadeAngle, endAngle] = [
    angle - width / 2,
    width,
    falloffAngle / 2,
    arcAngle / 2,
  ].map((degrees) => (degrees * Math.PI) / 180);
  return [
    { axis, up, innerAngle, width: band, fadeAngle, endAngle, distance, jitter: Math.max(jitter, 0), colors },
  ];
}
