import { ShapeProbe } from '../../../render/probe-shapes';
import { type Bounds, isEmpty } from '../../../scene/bounds';
import { statedBoundsOf } from '../../../scene/free-form/stated-bounds';
import type { Shape } from '../../../scene/shape';
import { length, type Vec3 } from '../../../scene/vector';
import { bracketed, vectorArgument } from '../language/built-ins';
import type { BuiltIns } from '../language/grammar';
import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { regionOf } from './read-figure';

/** POV-Ray's extent for what has no end, and the nearest hit that `trace` reports. */
const ENDLESS = 1e10;
const NEAREST_HIT = 1e-4;
const ZERO: Vec3 = [0, 0, 0];

export const BUILT_INS: BuiltIns = {
  trace: bracketed(trace),
  inside: bracketed((parser) =>
    Number(probeOf(parser).contains(regionArgument(parser), vectorArgument(parser))),
  ),
  min_extent: bracketed((parser) => extent(parser, 'min')),
  max_extent: bracketed((parser) => pictureSize(parser) ?? extent(parser, 'max')),
};

/** A miss gives zeros. The normal goes to the name that is the fourth argument. */
function trace(parser: Parser): Vec3 {
  const [region, origin, direction] = [
    regionArgument(parser),
    vectorArgument(parser),
    vectorArgument(parser),
  ];
  const hit =
    length(direction) > 0 ? probeOf(parser).trace(region, origin, direction, NEAREST_HIT) : undefined;
  if (Array.isArray(parser.value) && parser.cell) {
    parser.cell.value = hit?.normal ?? ZERO;
    parser.advance();
  }
  return hit?.point ?? ZERO;
}

function extent(parser: Parser, side: keyof Bounds): readonly number[] {
  const region = regionArgument(parser);
  parser.countSteps(STEPS.object * region.length);
  const bounds = statedBoundsOf(region);
  return isEmpty(bounds) ? ZERO : bounds[side].map((value) => Math.max(-ENDLESS, Math.min(value, ENDLESS)));
}

/** `max_extent` of an image map is its size in pixels. */
function pictureSize(parser: Parser): Vec3 | undefined {
  const pigment = parser.declared('pigment');
  if (!pigment) return undefined;
  if (pigment.pattern.type !== 'image') parser.fail('this pigment is not an image map');
  const { width, height } = pigment.pattern.image.raster;
  return [width, height, 0];
}

function probeOf(parser: Parser): ShapeProbe {
  const { draft } = parser;
  parser.countSteps(STEPS.probe);
  draft.objects.probe ??= new ShapeProbe();
  return draft.objects.probe;
}

function regionArgument(parser: Parser): readonly Shape[] {
  const figure = parser.declared('object') ?? parser.expected('the name of an object');
  parser.comma();
  return regionOf(parser, figure);
}
