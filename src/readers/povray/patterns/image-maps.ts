import type { Gamma } from '../../../picture/color-space';
import type { ImageMap, Raster } from '../../../scene/layered/image';
import { plainImageMap } from '../../../scene/layered/image';
import type { ImagePattern } from '../../../scene/layered/pattern';
import { readArithmetic } from '../language/expressions';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, readPair, setting } from '../language/setters';
import { workingGamma } from '../lighting/gamma';
import { readPicture } from './pictures';

const PROJECTIONS: Readonly<Record<number, ImageMap['projection']>> = {
  0: 'planar',
  1: 'spherical',
  2: 'cylindrical',
  5: 'toroidal',
};
const INTERPOLATIONS: readonly ImageMap['interpolation'][] = [
  'none',
  'none',
  'bilinear',
  'bicubic',
  'inverseSquare',
];

const readLaterPair = (parser: Parser): readonly [number, number] => {
  parser.noteLaterSyntax();
  return readPair(parser);
};

const IMAGE_ITEMS: ItemTable<ImageMap> = {
  once: choosing({ isOnce: true }),
  map_type: setting('projection', (parser) => projectionOf(parser, parser.integer())),
  interpolate: setting(
    'interpolation',
    (parser) => INTERPOLATIONS[parser.integer()] ?? parser.fail('interpolate must be 2, 3 or 4'),
  ),
  offset: setting('offset', readLaterPair),
  repeat: setting('repeat', (parser) => {
    const counts = readLaterPair(parser);
    return counts.every((count) => count > 0) ? counts : parser.fail("a picture's repeat must be above 0");
  }),
  alpha: (parser, image) => readClearness(parser, image, 'filter', 'entryFilters'),
  filter: (parser, image) => readClearness(parser, image, 'filter', 'entryFilters'),
  transmit: (parser, image) => readClearness(parser, image, 'transmit', 'entryTransmits'),
};

const CHANNELS: Readonly<Record<string, ImagePattern['channel']>> = {
  use_color: 'color',
  use_colour: 'color',
  use_index: 'index',
  use_alpha: 'alpha',
};

/** From the opening brace to the closing one. */
export function readImagePattern(parser: Parser, use: ImagePattern['use'], isColor = false): ImagePattern {
  parser.open();
  const pattern = readImageItems(parser, readImageStart(parser, use, isColor));
  parser.close();
  return pattern;
}

/** The picture, with what is said of its file. Only one that is used for its colours has a gamma by default. */
export function readImageStart(parser: Parser, use: ImagePattern['use'], isColor: boolean): ImagePattern {
  const orientation: Partial<ImageMap> = {};
  while (parser.atNumber) Object.assign(orientation, readOrientation(parser, orientation));
  const raster = readPicture(parser);
  const { gamma, isPremultiplied } = readFileItems(parser);
  const image: ImageMap = {
    ...plainImageMap(raster),
    conversion: isColor
      ? conversionOf(parser, raster, gamma)
      : gamma === undefined
        ? undefined
        : { from: gamma, to: 1 },
    isPremultiplied,
    ...orientation,
  };
  return { type: 'image', image, use, channel: 'color' };
}

/** What may follow a file's name. */
export function readFileItems(parser: Parser): { gamma?: Gamma; isPremultiplied: boolean } {
  let gamma: Gamma | undefined;
  let isPremultiplied = false;
  while (true) {
    if (parser.accept('premultiplied')) isPremultiplied = parser.flag();
    else if (!parser.accept('gamma')) return { gamma, isPremultiplied };
    else gamma = parser.accept('srgb') ? 'srgb' : parser.float();
    if (typeof gamma === 'number' && !(gamma > 0)) parser.fail('a gamma must be above 0');
  }
}

/** Changes the pattern, which must be new. */
export function readImageItems(parser: Parser, pattern: ImagePattern): ImagePattern {
  while (true) {
    parser.items(IMAGE_ITEMS, pattern.image);
    if (!(parser.word in CHANNELS)) return pattern;
    pattern.channel = CHANNELS[parser.word];
    parser.advance();
  }
}

function conversionOf(parser: Parser, raster: Raster, stated: Gamma | undefined): ImageMap['conversion'] {
  const { displayGamma, picturesAreSrgb } = parser.rules;
  const to = workingGamma(parser) ?? displayGamma ?? (stated === undefined ? undefined : 1);
  const from = stated ?? raster.gamma ?? (picturesAreSrgb && !raster.isUntagged ? 'srgb' : to);
  return from === undefined || to === undefined || from === to ? undefined : { from, to };
}

function projectionOf(parser: Parser, mapType: number): ImageMap['projection'] {
  return PROJECTIONS[mapType] ?? parser.fail('map_type must be 0, 1, 2 or 5');
}

/** Version 1.0's: a map type, or a vector that is positive on the axis of the width and negative on that of the height. */
function readOrientation(parser: Parser, { projection = 'planar' }: Partial<ImageMap>): Partial<ImageMap> {
  const value = readArithmetic(parser);
  if (!parser.rules.obeysPictureOrientation) {
    parser.remarkOnce('a number or vector before a picture is passed over, as in POV-Ray 3.7');
    return {};
  }
  if (typeof value === 'number') return { projection: projectionOf(parser, Math.trunc(value)) };
  if (projection !== 'planar') return { ringRadius: value[0] };
  const axes = [value.findLastIndex((part) => part > 0), value.findLastIndex((part) => part < 0)] as const;
  return axes.every((axis) => axis >= 0 && axis < 3)
    ? { axes }
    : parser.fail('this vector needs a positive and a negative term');
}

function readClearness(
  parser: Parser,
  image: ImageMap,
  whole: 'filter' | 'transmit',
  entries: 'entryFilters' | 'entryTransmits',
): void {
  const { indices, samples } = image.raster;
  const count = samples.length / 4;
  if (parser.accept('all')) {
    const amount = parser.float();
    if (indices) image[entries] = { ...new Array<number>(count).fill(amount) };
    else if (parser.rules.clearsAnyPicture) image[whole] = amount;
    else parser.remarkOnce(`POV-Ray 3.0 gives '${whole} all' only to a picture that has a palette`);
    return;
  }
  const entry = Math.trunc(parser.float() + 0.01);
  if (!indices) parser.fail(`only a picture that has a palette can have a ${whole} for one colour`);
  if (!(entry >= 0 && entry < count))
    parser.fail(`this picture's colours are numbered from 0 to ${count - 1}`);
  parser.comma();
  image[entries] = { ...image[entries], [entry]: parser.float() };
}
