// Each of these loads the code that it needs when it is first called.
import type { FrameOptions, RenderedFrame } from '../animation/render-frames';
import type { SceneAnimation } from '../animation/scene-animation';
import type { ShowOptions } from '../display/show';
import type { Framebuffer } from '../picture/framebuffer';
import type { Rendering, RenderOptions } from '../render/options';
import type { Scene } from '../scene/scene';
import type { Screen } from '../screen/screen';

/** Renders a scene at its own size, on the calling thread and on workers. */
export async function render(scene: Scene, options?: RenderOptions): Promise<Rendering> {
  return (await import('../render/render')).render(scene, options);
}

/** Renders frames one at a time. Only what has moved is built again, and a frame in which nothing has is not traced. */
export async function* renderFrames(
  animation: Pick<SceneAnimation, 'count' | 'sceneAt'>,
  options?: FrameOptions,
): AsyncGenerator<RenderedFrame> {
  yield* (await import('../animation/render-frames')).renderFrames(animation, options);
}

/**
 * Shows a Screen on its machine's monitor, or a Framebuffer with square pixels, as large as fits.
 * Resolves on a click, Esc, Q, Ctrl-C, the close button or the signal.
 * Where no window can open it rejects with a DisplayError that says why.
 */
export async function show(picture: Screen | Framebuffer, options?: ShowOptions): Promise<void> {
  return (await import('../display/show')).show(picture, options);
}
