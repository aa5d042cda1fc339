import { type Gamma, linearFromSrgb } from '../../../picture/color-space';
import type { ToneCurve } from '../../../scene/layered/shading';
import type { Parser } from '../language/parser';

/** A gamma this near to the monitor's is taken for it. */
const NEAR_DISPLAY = 0.1;

/** The gamma of the scene's colours, as far as it has been read. Undefined if they are the monitor's own values. */
export function workingGamma({ draft, rules }: Parser): Gamma | undefined {
  return draft.lighting.gamma ?? rules.unstatedGamma;
}

/** An sRGB level in the scene's own gamma. */
export function workingColorOfSrgb(parser: Parser, level: number): number {
  const gamma = workingGamma(parser);
  if (typeof gamma !== 'number') return level;
  return Math.sign(level) * linearFromSrgb(Math.abs(level)) ** (1 / gamma);
}

export function toneCurveOf(parser: Parser): ToneCurve | undefined {
  const gamma = workingGamma(parser);
  const { displayGamma } = parser.rules;
  if (typeof gamma !== 'number') return undefined;
  if (displayGamma === undefined) return { power: gamma, isSrgb: true, followsAveraging: true };
  if (Math.abs(gamma - displayGamma) < NEAR_DISPLAY) return undefined;
  return { power: gamma / displayGamma, isSrgb: false, followsAveraging: false };
}
