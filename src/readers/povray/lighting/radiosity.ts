import type { BounceLight } from '../../../scene/layered/shading';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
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

const within =
  (term: Exclude<keyof RadiosityDraft, 'followsBumps' | 'seesAir'>, least: number, most = Infinity): Item =>
  (parser, draft) => {
    const value = parser.float();
    if (!(value >= least && value <= most))
      parser.fail(`this must be ${most === Infinity ? `${least} or more` : `from ${least} to ${most}`}`);
    draft[term] = value;
  };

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
    within('count', 1, MOST_RAYS)(parser, draft);
    if (parser.comma()) parser.optionalFloat(0);
  },
  error_bound: within('errorBound', 0),
  gray_threshold: within('greyness', 0, 1),
  recursion_limit: within('bounces', 1, MOST_BOUNCES),
  brightness: within('brightness', 0),
  minimum_reuse: within('leastReuse', 0),
  maximum_reuse: within('mostReuse', 0),
  adc_bailout: within('cutoff', 0),
  max_sample: (parser, draft) => {
    const level = parser.float();
    draft.brightestRay = level > 0 ? level : undefined;
  },
  normal: (parser, draft) => {
    draft.followsBumps = parser.flag();
  },
  media: (parser, draft) => {
    draft.seesAir = parser.flag();
  },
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
