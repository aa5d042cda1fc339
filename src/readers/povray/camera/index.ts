import type { Declarations, Statements } from '../language/grammar';
import type { Parser } from '../language/parser';
import { readCamera } from './read-camera';

export const STATEMENTS: Statements = {
  camera(parser) {
    const draft = parser.draft.camera;
    draft.view = readCamera(parser, parser.rules.cameraItemsActInOrder ? draft.view : draft.defaultView);
  },
};

export const DECLARATIONS: Declarations = {
  camera: (parser) => ({ kind: 'camera', value: readCamera(parser, parser.draft.camera.defaultView) }),
};

/** Within `#default`, from the opening brace. */
export function readDefaultCamera(parser: Parser): void {
  const draft = parser.draft.camera;
  draft.defaultView = readCamera(parser, draft.defaultView);
}

export interface BlurSamples {
  least: number;
  most: number;
  confidence: number;
  variance: number;
}

/** How the scene's camera wants its focal blur sampled, if it has any. */
export function blurSamplesOf({ draft, rules }: Parser): BlurSamples | undefined {
  const {
    aperture,
    leastSamples,
    mostSamples,
    confidence,
    variance = rules.blurVariance,
  } = draft.camera.view;
  if (aperture === 0 || mostSamples === 0) return undefined;
  return { least: leastSamples, most: mostSamples, confidence, variance };
}
