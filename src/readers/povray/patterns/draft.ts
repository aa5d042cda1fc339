import type { Raster } from '../../../scene/layered/image';
import type { Pattern } from '../../../scene/layered/pattern';
import type { PatternStyle } from '../../../scene/layered/patterned';
import type { NoiseGenerator } from '../../../scene/layered/turbulence';
import { readFormula } from '../functions/read-function';
import type { Parser } from '../language/parser';
import { readFigure, regionOf } from '../objects/read-figure';
import { readFunctionPicture } from './function-pictures';
import { readPigmentPattern } from './pigments';

export interface PatternsDraft {
  /** Every pattern holds this one object, which is settled when the file ends. */
  style: PatternStyle;
  /** From `global_settings`. */
  generator?: NoiseGenerator;
  /** Patterns that hold things which may hold patterns. They are handed down so that no import runs in a circle. */
  nestedReaders: Readonly<Record<string, (parser: Parser) => Pattern>>;
  readFunctionPicture(parser: Parser): Raster;
}

const NESTED_READERS: PatternsDraft['nestedReaders'] = {
  function: (parser) => ({ type: 'function', formula: readFormula(parser) }),
  object: (parser) => {
    parser.open();
    const figure = readFigure(parser) ?? parser.expected('an object');
    parser.comma();
    return { type: 'object', shapes: regionOf(parser, figure) };
  },
  pigment_pattern: readPigmentPattern,
};

export function startPatterns(parser: Parser): PatternsDraft {
  return { style: { ...parser.rules.patternStyle }, nestedReaders: NESTED_READERS, readFunctionPicture };
}
