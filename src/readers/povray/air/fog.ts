import type { Haze } from '../../../scene/layered/air';
import type { NoiseGenerator, Turbulence } from '../../../scene/layered/turbulence';
import { transformDirection } from '../../../scene/matrix';
import { length, type Rgbft, unit, type Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, vectorInto } from '../language/setters';
import { readTransform } from '../language/transforms';
import { readTurbulenceItem } from '../patterns/index';

/** Stands for a `fog_alt` of 0, where the fog ends sharply. */
const LEAST_HEIGHT = 1e-9;

export interface FogDraft {
  color: Rgbft;
  distance: number;
  hugsGround: boolean;
  up: Vec3;
  level: number;
  height: number;
  turbulence?: Turbulence;
  turbulenceDepth: number;
}

const NO_FOG: FogDraft = {
  color: [0, 0, 0, 0, 0],
  distance: 0,
  hugsGround: false,
  up: [0, 1, 0],
  level: 0,
  height: 0,
  turbulenceDepth: 0.5,
};

const ITEMS: ItemTable<FogDraft> = {
  distance: floatInto('distance'),
  fog_offset: floatInto('level'),
  fog_alt: floatInto('height'),
  turb_depth: floatInto('turbulenceDepth'),
  fog_type(parser, fog) {
    const type = parser.integer();
    if (type !== 1 && type !== 2) parser.remarkOnce('a fog_type that is not 1 or 2 is taken as 1');
    fog.hugsGround = type === 2;
  },
  up: vectorInto('up'),
};

/** From the opening brace. */
export function readFog(parser: Parser): FogDraft {
  parser.open();
  const fog = { ...(parser.declared('fog') ?? NO_FOG) };
  while (parser.item(ITEMS, fog) || readOtherItem(parser, fog));
  if (fog.hugsGround && !(length(fog.up) > 0)) parser.fail("a fog's up must have a length");
  parser.close();
  return fog;
}

function readOtherItem(parser: Parser, fog: FogDraft): boolean {
  const matrix = readTransform(parser);
  const turbulence = matrix ? undefined : readTurbulenceItem(parser, fog.turbulence);
  if (matrix) fog.up = transformDirection(matrix, fog.up);
  else if (turbulence) fog.turbulence = turbulence;
  else if (parser.atColor) fog.color = parser.color();
  // Version 1.0 had no word for the distance.
  else if (parser.atNumber) fog.distance = parser.float();
  else return false;
  return true;
}

export function hazeOf(fog: FogDraft, generator: NoiseGenerator): Haze {
  const { color, distance, up, level, height, turbulence, turbulenceDepth } = fog;
  return {
    color,
    distance,
    ground: fog.hugsGround ? { up: unit(up), level, height: height || LEAST_HEIGHT } : undefined,
    patches: turbulence && { turbulence, depth: turbulenceDepth, generator },
  };
}
