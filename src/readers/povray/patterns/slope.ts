import type { SlopePattern } from '../../../scene/layered/pattern';
import { length, scale, unit, type Vec3 } from '../../../scene/vector';
import type { Parser } from '../language/parser';

/** A direction, and the range of the measure along it that is to run from 0 to 1. */
interface Measure {
  vector: Vec3;
  low: number;
  span: number;
}

const NO_MEASURE: Measure = { vector: [0, 0, 0], low: 0, span: 1 };

/** From after the word `slope`. The lengths of the two vectors weigh the slope against the altitude. */
export function readSlope(parser: Parser): SlopePattern {
  if (!parser.accept('{')) return slopeOf(parser, { ...NO_MEASURE, vector: parser.vector() }, NO_MEASURE);
  const isPlace = parser.accept('point_at');
  const slope = readMeasure(parser);
  const altitude = !isPlace && parser.accept('altitude') ? readMeasure(parser) : NO_MEASURE;
  parser.close();
  if (!isPlace) return slopeOf(parser, slope, altitude);
  return { ...slopeOf(parser, { ...slope, vector: [0, 1, 0] }, altitude), toward: slope.vector, isPlace };
}

function readMeasure(parser: Parser): Measure {
  const vector = parser.vector();
  parser.comma();
  const low = parser.optionalFloat(0);
  parser.comma();
  const span = parser.optionalFloat(0) - low;
  return span === 0 ? { ...NO_MEASURE, vector } : { vector, low, span };
}

function slopeOf(parser: Parser, slope: Measure, altitude: Measure): SlopePattern {
  const total = length(slope.vector) + length(altitude.vector);
  if (total === 0) parser.fail('the slope and the altitude both have no length');
  const steepness = length(slope.vector) / total / slope.span;
  const climb = 1 / total / altitude.span;
  return {
    type: 'slope',
    toward: steepness === 0 ? slope.vector : unit(slope.vector),
    isPlace: false,
    steepness,
    altitude: scale(altitude.vector, climb),
    offset: -steepness * slope.low - climb * length(altitude.vector) * altitude.low,
  };
}
