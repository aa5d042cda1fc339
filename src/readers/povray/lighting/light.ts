import type { Lamp, LampArea, LampBeam } from '../../../scene/layered/lamp';
import { plainColorOf } from '../../../scene/layered/pigment';
import { type Matrix, transformDirection, transformPoint } from '../../../scene/matrix';
import { add, BLACK, length, radians, scale, subtract } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, flagInto, floatInto, inPart, leavingOut, readRgb, vectorInto } from '../language/setters';
import { readTransform } from '../language/transforms';
import { readColorMap } from '../patterns/index';

/** Each point takes 17 bytes of the tracer's scratch memory. */
const MOST_AREA_POINTS = 40_000;

/** So many splits reach every point of any grid. */
const EVERY_POINT = 100;

/** A light's block, as far as it has been read. */
interface LightBlock {
  lamp: Lamp;
  type: 'point' | 'spot' | 'cylinder' | 'shadowless';
  beam: { radius?: number; falloff?: number; tightness?: number };
  fade: { distance: number; power: number };
  area: LampArea;
}

/** How the light's object takes part in its block. */
export interface LightHolder {
  /** Reads an item of its own, if one comes next. */
  readItem(lamp: Lamp): boolean;
  transform(matrix: Matrix): void;
}

/** The colours of the map, each weighted by its number. */
function readSpectrum(parser: Parser, { lamp }: LightBlock): void {
  lamp.color = readColorMap(parser).reduce((sum, { at, entry }) => {
    const [red, green, blue] = plainColorOf(entry) ?? BLACK;
    return add(sum, scale([red, green, blue], at));
  }, BLACK);
}

const ITEMS: ItemTable<LightBlock> = {
  spotlight: choosing({ type: 'spot' }),
  shadowless: choosing({ type: 'shadowless' }),
  cylinder: (parser, block) => {
    block.type = 'cylinder';
    block.lamp.isParallel ||= parser.rules.cylindersAreParallel;
  },
  parallel: inPart('lamp', choosing<Lamp>({ isParallel: true })),
  point_at: inPart('lamp', vectorInto('target')),
  radius: inPart('beam', floatInto('radius')),
  falloff: inPart('beam', floatInto('falloff')),
  tightness: inPart('beam', floatInto('tightness')),
  fade_distance: inPart('fade', floatInto('distance')),
  fade_power: inPart('fade', floatInto('power')),
  area_light: readGrid,
  adaptive: (parser, { area }) => {
    area.leastSplits = parser.integer();
  },
  jitter: inPart('area', flagInto('jitters')),
  circular: inPart('area', flagInto('isRound')),
  orient: inPart('area', flagInto('turns')),
  area_illumination: inPart('area', flagInto('lightsWhole')),
  atmosphere: inPart('lamp', flagInto('scatters')),
  media_interaction: inPart('lamp', flagInto('scatters')),
  atmospheric_attenuation: inPart('lamp', flagInto('isDimmed')),
  media_attenuation: inPart('lamp', flagInto('isDimmed')),
  color_map: readSpectrum,
  colour_map: readSpectrum,
  photons: leavingOut('photons'),
};

/** From after the opening brace to after the closing one. */
export function readLight(parser: Parser, holder: LightHolder): Lamp {
  const position = parser.vector();
  parser.comma();
  const block: LightBlock = {
    lamp: {
      kind: 'lamp',
      position,
      color: readRgb(parser),
      target: [0, 0, 1],
      scatters: true,
      isDimmed: false,
    },
    type: 'point',
    beam: {},
    fade: { distance: 0, power: 0 },
    area: {
      sides: [BLACK, BLACK],
      counts: [1, 1],
      leastSplits: EVERY_POINT,
      jitters: false,
      isRound: false,
      turns: false,
      lightsWhole: false,
    },
  };
  while (!parser.accept('}')) {
    if (parser.item(ITEMS, block) || holder.readItem(block.lamp)) continue;
    const matrix = readTransform(parser) ?? parser.expected("an item of a light_source or '}'");
    block.lamp = transformLight(block.lamp, matrix);
    block.area = transformArea(block.area, matrix);
    holder.transform(matrix);
  }
  return lampOf(parser, block);
}

export function transformLight(lamp: Lamp, matrix: Matrix): Lamp {
  return {
    ...lamp,
    position: transformPoint(matrix, lamp.position),
    target: transformPoint(matrix, lamp.target),
    area: lamp.area && transformArea(lamp.area, matrix),
  };
}

function transformArea(area: LampArea, matrix: Matrix): LampArea {
  const [across, along] = area.sides;
  return { ...area, sides: [transformDirection(matrix, across), transformDirection(matrix, along)] };
}

function readGrid(parser: Parser, { area }: LightBlock): void {
  const twice = <T>(read: () => T): [T, T] => {
    const first = read();
    parser.comma();
    return [first, read()];
  };
  area.sides = twice(() => parser.vector());
  parser.comma();
  area.counts = twice(() => parser.integer());
  const [columns, rows] = area.counts;
  if (!(columns >= 1 && rows >= 1)) parser.fail('an area light needs at least one point each way');
  if (columns * rows > MOST_AREA_POINTS)
    parser.fail(`this area light is past the limit of ${MOST_AREA_POINTS} points`);
}

function lampOf(parser: Parser, block: LightBlock): Lamp {
  const { lamp, type, fade, area } = block;
  const isBeam = type === 'spot' || type === 'cylinder';
  if ((isBeam || lamp.isParallel) && length(subtract(lamp.target, lamp.position)) === 0)
    parser.remarkOnce('a light that points at itself lights nothing');
  const [columns, rows] = area.counts;
  const isRound = (area.isRound || area.turns) && columns > 1 && rows > 1;
  return {
    ...lamp,
    beam: isBeam ? (type === 'spot' ? coneOf : cylinderOf)(parser, block) : undefined,
    fade: fade.power > 0 && fade.distance !== 0 ? fade : undefined,
    area: columns * rows > 1 ? { ...area, isRound } : undefined,
    isShadowless: type === 'shadowless',
    isDimmed: lamp.isDimmed && lamp.scatters,
  };
}

function coneOf({ rules }: Parser, { beam }: LightBlock): LampBeam {
  const { radius, falloff, tightness } = { ...rules.spotDefaults, ...beam };
  const [bright, dark] = [radius, falloff].map((degrees) => Math.cos(radians(degrees)));
  if (bright <= 0) return { edge: [0, 0], tightness };
  return { edge: [rules.falloffEndsSpot ? dark : Math.min(dark, bright), bright], tightness };
}

function cylinderOf({ rules }: Parser, { beam }: LightBlock): LampBeam {
  const { radius, falloff, tightness } = { ...rules.cylinderDefaults, ...beam };
  const atRadius = 1 - radius / falloff;
  const edge = rules.cylindersAreParallel ? ([0, atRadius] as const) : ([atRadius, 1] as const);
  return { radius: Math.max(0, falloff), edge: radius > 0 ? edge : [0, 0], tightness };
}
