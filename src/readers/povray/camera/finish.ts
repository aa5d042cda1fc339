import type { Camera, Viewport } from '../../../scene/camera';
import type { Parser } from '../language/parser';

export function finishCamera(_parser: Parser, _viewport: Viewport): Camera {
  return { position: [0, 0, 0], forward: [0, 0, 1], right: [0.665, 0, 0], up: [0, 0.5, 0] };
}
