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
