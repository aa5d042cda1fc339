import type { Medium, MediumSampling } from '../../../scene/layered/medium';
import { transformPatterned } from '../../../scene/layered/patterned';
import type { Matrix } from '../../../scene/matrix';
import { BLACK } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, readRgb, readWithin, rgbInto, setting } from '../language/setters';
import { readTransform } from '../language/transforms';
import { readDensity } from '../patterns/index';
import { EVEN_PHASE, MARCHING_ITEMS, MOST_SAMPLES, readPhaseKind } from './items';

const METHODS = ['random', 'even', 'adaptive'] as const;

/** What POV-Ray's media multiply each shape of phase by, so that all scatter about as much in sum. */
const PHASE_GAINS = {
  even: 1,
  hazy: 5.76655375,
  murky: 25.2814419,
  rayleigh: 1.598744026,
  henyeyGreenstein: 1,
};

const RANDOM_SAMPLING: MediumSampling = {
  method: 'random',
  intervals: 10,
  samples: 1,
  mostSamples: 1,
  litShare: 0.9,
  variance: 1 / 128,
  confidence: 0.9,
  levels: 3,
  threshold: 0.1,
  jitter: 0,
};

const ADAPTIVE_SAMPLING: MediumSampling = {
  ...RANDOM_SAMPLING,
  method: 'adaptive',
  intervals: 1,
  samples: 10,
  mostSamples: 10,
};

const SAMPLING_ITEMS: ItemTable<MediumSampling> = {
  ...MARCHING_ITEMS,
  ratio: floatInto('litShare'),
  variance: floatInto('variance'),
  method(parser, sampling) {
    sampling.method = METHODS[readWithin(parser, 'method', 1, METHODS.length) - 1];
  },
  intervals: setting('intervals', (parser) => readWithin(parser, 'intervals', 1, MOST_SAMPLES)),
  samples(parser, sampling) {
    sampling.samples = readWithin(parser, 'samples', 1, MOST_SAMPLES);
    parser.comma();
    sampling.mostSamples = parser.atNumber
      ? readWithin(parser, 'the most samples', sampling.samples, MOST_SAMPLES)
      : sampling.samples;
  },
  confidence(parser, sampling) {
    sampling.confidence = parser.float();
    if (!(sampling.confidence >= 0 && sampling.confidence < 1))
      parser.fail('confidence must be at least 0 and less than 1');
  },
};

const SCATTERING_ITEMS: ItemTable<Medium> = {
  extinction: floatInto('scatteringLoss'),
  eccentricity(parser, medium) {
    if (medium.phase.kind !== 'henyeyGreenstein')
      parser.fail('only scattering of type 5 has an eccentricity');
    medium.phase = { ...medium.phase, eccentricity: parser.float() };
  },
};

const ITEMS: ItemTable<Medium> = {
  emission: rgbInto('emission'),
  absorption: rgbInto('absorption'),
  scattering(parser, medium) {
    parser.open();
    const kind = readPhaseKind(parser);
    medium.phase = { ...medium.phase, kind, gain: PHASE_GAINS[kind] };
    parser.comma();
    medium.scattering = readRgb(parser);
    parser.items(SCATTERING_ITEMS, medium);
    parser.close();
  },
  density(parser, medium) {
    medium.densities = [...medium.densities, readDensity(parser)];
  },
  // It says whether the medium takes photons, which are named where a scene turns them on.
  collect: (parser) => parser.flag(),
};

/** From the opening brace. */
export function readMedium(parser: Parser): Medium {
  parser.open();
  const base = parser.declared('media') ?? emptyMedium(parser);
  let medium = { ...base, sampling: { ...base.sampling } };
  for (;;) {
    const matrix = readTransform(parser);
    if (matrix) medium = transformMedium(medium, matrix);
    else if (!parser.item(ITEMS, medium) && !parser.item(SAMPLING_ITEMS, medium.sampling)) break;
  }
  if (medium.sampling.intervals * medium.sampling.samples > MOST_SAMPLES)
    parser.fail(`intervals × samples must be at most ${MOST_SAMPLES}`);
  parser.close();
  return medium;
}

export function transformMedium(medium: Medium, matrix: Matrix): Medium {
  return { ...medium, densities: medium.densities.map((density) => transformPatterned(density, matrix)) };
}

function emptyMedium({ rules }: Parser): Medium {
  return {
    emission: BLACK,
    absorption: BLACK,
    scattering: BLACK,
    scatteringLoss: 1,
    phase: EVEN_PHASE,
    densities: [],
    sampling: rules.mediaAreSampledAdaptively ? ADAPTIVE_SAMPLING : RANDOM_SAMPLING,
  };
}
