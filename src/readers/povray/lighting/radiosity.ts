import type { BounceLight } from '../../../scene/layered/shading';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { flagInto, setting } from '../language/setters';
import type { RadiosityDraft } from './draft';

const MOST_RAYS = 100_000;
const MOST_BOUNCES = 20;
/** POV-Ray averages more of its samples than we do of ours, so a small count needs topping up. */
const LEAST_RAYS = 32;
/** The spacing that blurs the light about as much as an error_bound of 1 does. */
const SPACING_PER_ERROR = 1.2;
/** Closer places would show nothing new. */
const LEAST_SPACING = 0.2;

type Item = ItemTable<RadiosityDraft>[string];

function readBetween(parser: Parser, keyword: string, least: number, most = Infinity): number {
  const value = parser.float();
  if (value >= least && value <= most) return value;
  parser.fail(`${keyword} must be ${most === Infinity ? `${least} or more` : `from ${least} to ${most}`}`);
}

/** These steer POV-Ray's own store of samples. */
const passNumbers: Item = (parser) => {
  do parser.float();
  while (parser.comma() && parser.atNumber);
};

const passFile: Item = (parser) => {
  parser.fileName();
  parser.remarkOnce('radiosity is worked out afresh, and no file of it is read or written');
};

const ITEMS: ItemTable<RadiosityDraft> = {
  count: (parser, draft) => {
    draft.count = readBetween(parser, 'count', 1, MOST_RAYS);
    if (parser.comma()) parser.optionalFloat(0);
  },
  error_bound: setting('errorBound', (parser) => readBetween(parser, 'error_bound', 0)),
  gray_threshold: setting('greyness', (parser) => readBetween(parser, 'gray_threshold', 0, 1)),
  recursion_limit: setting('bounces', (parser) => readBetween(parser, 'recursion_limit', 1, MOST_BOUNCES)),
  brightness: setting('brightness', (parser) => readBetween(parser, 'brightness', 0)),
  minimum_reuse: setting('leastReuse', (parser) => readBetween(parser, 'minimum_reuse', 0)),
  maximum_reuse: setting('mostReuse', (parser) => readBetween(parser, 'maximum_reuse', 0)),
  adc_bailout: setting('cutoff', (parser) => readBetween(parser, 'adc_bailout', 0)),
  max_sample: (parser, draft) => {
    const level = parser.float();
    draft.brightestRay = level > 0 ? level : undefined;
  },
  normal: flagInto('followsBumps'),
  media: flagInto('seesAir'),
  always_sample: passNumbers,
  distance_maximum: passNumbers,
  low_error_factor: passNumbers,
  nearest_count: passNumbers,
  pretrace_start: passNumbers,
  pretrace_end: passNumbers,
  subsurface: passNumbers,
  load_file: passFile,
  save_file: passFile,
};

/** From the opening brace. */
export function readRadiosity(parser: Parser): void {
  const { lighting } = parser.draft;
  parser.open();
  lighting.radiosity = parser.items(ITEMS, lighting.radiosity ?? {});
  parser.close();
}

export function bounceLightOf({ draft, rules, options }: Parser): BounceLight | undefined {
  const { radiosity } = draft.lighting;
  const { radiosityFeedsAmbient, radiosityDefaults } = rules;
  if (!(options.staging?.gi ?? (radiosity && !radiosityFeedsAmbient))) return undefined;
  const given = { ...radiosityDefaults, ...radiosity };
  const { leastReuse = 0.015, mostReuse = Math.max(0.2, 2 * leastReuse) } = given;
  return {
    feeds: radiosityFeedsAmbient ? 'ambient' : 'diffuse',
    rayCount: Math.max(LEAST_RAYS, Math.trunc(given.count)),
    bounces: Math.trunc(given.bounces),
    brightness: given.brightness ?? 1,
    greyness: given.greyness,
    spacing: Math.max(LEAST_SPACING, given.errorBound * SPACING_PER_ERROR),
    reach: [Math.min(leastReuse, mostReuse / 2), mostReuse],
    brightestRay: given.brightestRay ?? Infinity,
    cutoff: given.cutoff ?? 0.01,
    followsBumps: given.followsBumps ?? false,
    seesAir: given.seesAir ?? radiosityFeedsAmbient,
  };
}
