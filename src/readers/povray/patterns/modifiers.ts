// What may follow any pattern, whatever its map holds.

import { OrbitMeasure } from '../../../kernel/shared/pattern-kinds';
import type { FractalPattern, Pattern } from '../../../scene/layered/pattern';
import { type Field, placedWarps, type Wave } from '../../../scene/layered/patterned';
import type { NoiseGenerator } from '../../../scene/layered/turbulence';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, floatInto, readWithin, setting, vectorInto } from '../language/setters';
import { readTransform } from '../language/transforms';
import { readTurbulenceItem } from './turbulence';
import { setWave } from './types';
import { readWarp } from './warps';

const MOST_WARPS = 500;
const HIGHEST_EXPONENT = 33;

type Of<Type extends Pattern['type']> = Extract<Pattern, { type: Type }>;

const metric = setting('metric', (parser) => {
  const [power] = parser.vector();
  return power > 0 ? power : parser.fail('a metric must be above 0');
});

const orbitMeasure =
  (name: string, last: OrbitMeasure) =>
  (parser: Parser): FractalPattern['inside'] => {
    parser.noteLaterSyntax();
    const measure = readWithin(parser, `a fractal's ${name} type`, 0, last);
    parser.comma();
    return { measure, factor: parser.float() };
  };

/** The items that only one pattern takes. */
const OWN_ITEMS: { [Type in Pattern['type']]?: ItemTable<Of<Type>> } = {
  agate: { agate_turb: floatInto('strength') },
  brick: { brick_size: vectorInto('size'), mortar: floatInto('mortar') },
  crackle: {
    form: vectorInto('form'),
    metric,
    offset: setting('offset', (parser) => {
      parser.noteLaterSyntax();
      return parser.float();
    }),
    solid: choosing({ isSolid: true }),
  },
  facets: { coords: floatInto('tilt'), size: floatInto('size'), metric },
  fractal: {
    exponent: setting('exponent', (parser) => {
      parser.noteLaterSyntax();
      return readWithin(parser, "a fractal's exponent", 2, HIGHEST_EXPONENT);
    }),
    interior: setting('inside', orbitMeasure('interior', OrbitMeasure.Size)),
    exterior: setting('outside', orbitMeasure('exterior', OrbitMeasure.FullCycle)),
  },
  quilted: { control0: floatInto('control0'), control1: floatInto('control1') },
  voxels: { interpolate: setting('interpolation', (parser) => Math.min(Math.abs(parser.integer()) % 10, 2)) },
};

const shaped =
  (shape: Wave['shape']) =>
  (_: Parser, field: Field): void =>
    setWave(field, { shape });

const FIELD_ITEMS: ItemTable<Field> = {
  frequency: (parser, field) => setWave(field, { frequency: parser.float() }),
  phase: (parser, field) => setWave(field, { phase: parser.float() }),
  ramp_wave: shaped('ramp'),
  triangle_wave: shaped('triangle'),
  sine_wave: shaped('sine'),
  scallop_wave: shaped('scallop'),
  cubic_wave: shaped('cubic'),
  poly_wave: (parser, field) =>
    setWave(field, { shape: 'poly', exponent: parser.optionalFloat(field.wave.exponent) }),
  noise_generator: (parser, field) => {
    field.generator = (readWithin(parser, 'noise_generator', 0, 3) || undefined) as
      | NoiseGenerator
      | undefined;
  },
  warp: (parser, field) => {
    if (field.warps.length >= MOST_WARPS)
      parser.fail(`this pattern is past the limit of ${MOST_WARPS} warps`);
    field.warps = [readWarp(parser), ...field.warps];
  },
};

/** Takes one modifier, if one comes next, and changes the field. */
export function readModifier(parser: Parser, field: Field): boolean {
  if (parser.word === '}') return false;
  if (parser.item(FIELD_ITEMS, field)) return true;
  const matrix = readTransform(parser);
  if (matrix) {
    field.warps = placedWarps(field.warps, matrix);
    return true;
  }
  const turbulence = readTurbulenceItem(parser, field.turbulence);
  if (turbulence) {
    field.turbulence = turbulence;
    return true;
  }
  const own = OWN_ITEMS[field.pattern.type] as ItemTable<Pattern> | undefined;
  if (!own?.[parser.word]) return false;
  field.pattern = { ...field.pattern };
  return parser.item(own, field.pattern);
}
