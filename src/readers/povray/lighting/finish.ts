import type { Scene } from '../../../scene/scene';
import { BLACK, WHITE } from '../../../scene/vector';
import type { Parser } from '../language/parser';

export function finishLighting(
  _parser: Parser,
): Pick<Scene, 'shading' | 'sampling' | 'background' | 'ambientLight'> {
  return {
    shading: { model: 'whitted', maxDepth: 5, cutoff: 1 / 255 },
    sampling: { kind: 'fixed', count: 1 },
    background: BLACK,
    ambientLight: WHITE,
  };
}
