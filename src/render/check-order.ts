import { OptionError } from '../runtime/errors';
import { isScene, type Scene } from '../scene/scene';
import type { RenderOptions } from './options';

/** Refuses what a program without types may hand over. */
export function checkOrder(scene: Scene, options: RenderOptions): void {
  if (!isScene(scene))
    throw new OptionError(
      'only a Scene can be rendered: what buildScene() gives, or the `scene` that readScene() gives',
    );
  const { threads, samples, depth } = options;
  const { width, height } = scene.size;
  for (const [name, count = 1] of Object.entries({ threads, samples, depth, width, height })) {
    if (!(Number.isInteger(count) && count > 0))
      throw new OptionError(`${name} must be a whole number above 0, not ${count}`);
  }
}
