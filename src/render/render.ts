import type { Scene } from '../scene/scene';
import type { Rendering, RenderOptions } from './options';
import { Studio } from './studio';
import { Turns } from './turns';

export type { Rendering, RenderOptions };

/** One render can use every core, so more at once would only take more memory. A few let a quick one pass a slow one. */
const turns = new Turns(4);

/** Renders a scene at its own size, on the calling thread and on workers. For many views of one scene, see `Studio`. */
export function render(scene: Scene, options: RenderOptions = {}): Promise<Rendering> {
  return turns.run(async () => {
    const studio = new Studio();
    try {
      const rendering = await studio.render(scene, options);
      options.onProgress?.(1, rendering.picture);
      return rendering;
    } finally {
      await studio.close();
    }
  }, options.signal);
}
