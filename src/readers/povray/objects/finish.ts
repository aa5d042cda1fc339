import type { Scene } from '../../../scene/scene';
import type { Parser } from '../language/parser';

export function finishObjects({ draft }: Parser): Pick<Scene, 'shapes' | 'lights'> {
  const { list, lamps } = draft.objects.assembly;
  list.restorePolygons();
  return { shapes: list.shapes, lights: lamps };
}
