// The keyword that names a pattern, and what follows it.

import { decodeDf3 } from '../../../formats/df3';
import { FormatError } from '../../../runtime/errors';
import type { Voxels } from '../../../scene/layered/image';
import { type FractalPattern, type Pattern, SIMPLE_PATTERN_TYPES } from '../../../scene/layered/pattern';
import type { Field, Wave } from '../../../scene/layered/patterned';
import type { Parser } from '../language/parser';
import { readDirection, readPair, readWithin } from '../language/setters';
import { readImagePattern } from './image-maps';
import { PENROSE_TILINGS } from './penrose';
import { readSlope } from './slope';
import { patternStyleOf } from './style';
import { TILINGS } from './tilings';

const MOST_ITERATIONS = 1_000_000;

/** Each starts after its keyword, and is given the pattern that it replaces. */
export const PATTERN_READERS: Readonly<Record<string, (parser: Parser, before: Pattern) => Pattern>> = {
  ...Object.fromEntries(SIMPLE_PATTERN_TYPES.map((type) => [type, (): Pattern => ({ type })])),
  agate: () => ({ type: 'agate', strength: 1 }),
  average: () => ({ type: 'average' }),
  brick: (_, before) =>
    before.type === 'brick' ? before : { type: 'brick', size: [8, 3, 4.5], mortar: 0.5 },
  crackle: () => ({ type: 'crackle', form: [-1, 1, 0], metric: 2, offset: 0, isSolid: false }),
  density_file: (parser) => ({ type: 'voxels', voxels: readVoxels(parser), interpolation: 0 }),
  gradient: (parser) => ({
    type: 'gradient',
    direction: patternStyleOf(parser).mirrorsGradients ? parser.vector() : readDirection(parser),
  }),
  image_pattern: (parser) => readImagePattern(parser, 'value'),
  julia: (parser) => readFractal(parser, 'power', true),
  magnet: (parser) => {
    const formula = readWithin(parser, "a magnet's type", 1, 2) === 1 ? 'magnet1' : 'magnet2';
    const isJulia = parser.accept('julia');
    if (!isJulia && !parser.accept('mandel')) parser.expected("'mandel' or 'julia'");
    return readFractal(parser, formula, isJulia);
  },
  mandel: (parser) => readFractal(parser, 'power', false),
  pavement: (parser) => parser.unsupported('the pavement pattern'),
  quilted: () => ({ type: 'quilted', control0: 1, control1: 1 }),
  slope: readSlope,
  spiral1: (parser) => ({ type: 'spiral1', arms: parser.integer() }),
  spiral2: (parser) => ({ type: 'spiral2', arms: parser.integer() }),
  tiling: (parser) => {
    const index = readWithin(parser, 'a tiling', 1, TILINGS.length + PENROSE_TILINGS.length) - 1;
    return index < TILINGS.length
      ? { type: 'tiling', tiling: TILINGS[index] }
      : { type: 'goldenTiling', tiling: PENROSE_TILINGS[index - TILINGS.length] };
  },
};

/** How many entries follow the keyword of each pattern that picks from a list. */
export const LIST_LENGTHS: Partial<Record<Pattern['type'], number>> = {
  brick: 2,
  checker: 2,
  cubic: 6,
  hexagon: 3,
  object: 2,
  square: 4,
  triangular: 6,
};

const TRIANGULAR_WAVES: ReadonlySet<Pattern['type']> = new Set([
  'marble',
  'wood',
  'spiral1',
  'spiral2',
] as const);

/** Gives a field its pattern, and the wave that comes with that. */
export function setPattern(parser: Parser, field: Field, pattern: Pattern): void {
  const { type } = pattern;
  field.pattern = pattern;
  if (type === 'plain') return;
  field.style = patternStyleOf(parser);
  if (TRIANGULAR_WAVES.has(type)) setWave(field, { shape: 'triangle' });
  else if (type in LIST_LENGTHS || type === 'quilted' || type === 'image') setWave(field, { frequency: 0 });
}

export function setWave(field: Field, change: Partial<Wave>): void {
  field.wave = { ...field.wave, ...change };
}

function readFractal(parser: Parser, formula: FractalPattern['formula'], isJulia: boolean): FractalPattern {
  const constant = isJulia ? readPair(parser) : undefined;
  parser.comma();
  const iterations = readWithin(parser, "a fractal's iterations", 0, MOST_ITERATIONS);
  const [inside, outside] = [0, 1].map((measure) => ({ measure, factor: 1 }));
  return { type: 'fractal', formula, exponent: 2, constant, iterations, inside, outside };
}

const voxelsOfFiles = new WeakMap<Uint8Array, Voxels>();

function readVoxels(parser: Parser): Voxels {
  parser.expect('df3');
  const name = parser.fileName();
  const { bytes } = parser.file(name, '.df3');
  try {
    const voxels = voxelsOfFiles.get(bytes) ?? decodeDf3(bytes);
    voxelsOfFiles.set(bytes, voxels);
    return voxels;
  } catch (fault) {
    if (fault instanceof FormatError) parser.fail(`${name}: ${fault.message}`);
    throw fault;
  }
}
