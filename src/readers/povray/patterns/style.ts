import type { PatternStyle } from '../../../scene/layered/patterned';
import type { NoiseGenerator } from '../../../scene/layered/turbulence';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { readWithin } from '../language/setters';

const MOST_WAVES = 10_000;

/** The items of `global_settings` that all patterns obey. */
export const PATTERN_SETTINGS: ItemTable<unknown> = {
  noise_generator: (parser) => {
    parser.draft.patterns.generator = readWithin(parser, 'noise_generator', 1, 3) as NoiseGenerator;
  },
  number_of_waves: (parser) => {
    parser.draft.patterns.style.waveCount = readWithin(parser, 'number_of_waves', 1, MOST_WAVES);
  },
};

/** As the scene stands so far. */
export function noiseGeneratorOf(parser: Parser): NoiseGenerator {
  return parser.draft.patterns.generator ?? parser.rules.noiseGenerator;
}

/** Right for the scene so far, and brought up to date again when the file ends. */
export function patternStyleOf(parser: Parser): PatternStyle {
  const { style } = parser.draft.patterns;
  style.generator = noiseGeneratorOf(parser);
  return style;
}

export function finishPatterns(parser: Parser): void {
  patternStyleOf(parser);
}
