import type { Scene } from '../../../scene/scene';
import type { Parser } from '../language/parser';

export function finishObjects(_parser: Parser): Pick<Scene, 'shapes' | 'lights'> {
  return { shapes: [], lights: [] };
}
