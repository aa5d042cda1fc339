import type { Lens } from '../../../scene/camera';
import type { Sampling } from '../../../scene/scene';
import type { Parser } from '../language/parser';

/** POV-Ray's lens samples spread like a disc of this many apertures in radius. */
const LENS_RADIUS = 0.235;
const MASK_HALF_SIDE = 0.25;

/** How the scene's camera wants its focal blur sampled, if it has any. */
export function lensSamplingOf({ draft, rules }: Parser): Sampling | undefined {
  const {
    aperture,
    leastSamples,
    mostSamples,
    confidence,
    variance = rules.blurVariance,
  } = draft.camera.view;
  if (aperture === 0 || mostSamples === 0) return undefined;
  return { kind: 'lens', least: leastSamples, most: mostSamples, confidence, variance };
}

export function lensOf(parser: Parser): Lens | undefined {
  const { type, aperture, focalDistance, bokeh } = parser.draft.camera.view;
  if (!lensSamplingOf(parser) || (parser.rules.blursOnlyPerspective && type !== 'perspective'))
    return undefined;
  const halfSide = (bokeh ? MASK_HALF_SIDE : LENS_RADIUS) * Math.abs(aperture);
  return { halfSide, mask: bokeh, focusDistance: focalDistance || 1, isRound: true };
}
