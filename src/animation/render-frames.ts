import type { Rendering, RenderOptions } from '../render/render';
import { Studio } from '../render/studio';
import { tidyUp } from '../runtime/garbage';
import type { Scene } from '../scene/scene';
import { reusing } from './reuse';
import type { SceneAnimation } from './scene-animation';

export interface FrameOptions extends Omit<RenderOptions, 'lines' | 'onLines'> {
  /** Which frames. Default: all, in order. */
  frames?: readonly number[];
}

export interface RenderedFrame extends Rendering {
  frame: number;
}

const NO_WORK = {
  rays: { eye: 0, eyeHit: 0, reflect: 0, refract: 0, shadow: 0 },
  pixels: { computed: 0, guessed: 0 },
  ms: { build: 0, trace: 0 },
};

/** Renders frames one at a time. Only what has moved is built again, and a frame in which nothing has is not traced. */
export async function* renderFrames(
  animation: Pick<SceneAnimation, 'count' | 'sceneAt'>,
  options: FrameOptions = {},
): AsyncGenerator<RenderedFrame> {
  const { frames = Array.from({ length: animation.count }, (_, frame) => frame), onProgress } = options;
  const studio = new Studio();
  let last: { scene: Scene; rendering: Rendering } | undefined;
  try {
    for (const [done, frame] of frames.entries()) {
      options.signal?.throwIfAborted();
      const scene: Scene = reusing(last?.scene, await animation.sceneAt(frame));
      const rendering: Rendering =
        scene === last?.scene
          ? { ...last.rendering, ...NO_WORK }
          : await studio.render(scene, {
              ...options,
              onProgress: (share, picture) => onProgress?.((done + share) / frames.length, picture),
            });
      last = { scene, rendering };
      onProgress?.((done + 1) / frames.length, rendering.picture);
      yield { ...rendering, frame };
      tidyUp();
    }
  } finally {
    await studio.close();
  }
}
