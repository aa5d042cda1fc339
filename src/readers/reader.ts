import type { Size } from '../picture/framebuffer';
import type { Notify } from '../runtime/errors';
import type { Viewport } from '../scene/camera';
import type { Scene } from '../scene/scene';

export interface ReadOptions {
  /** Names the file in messages, and its language by its extension. */
  fileName: string;
  /** The picture to frame the camera for. Default: the scene's own. */
  viewport?: Viewport;
  /** The size of a scene that names none. Default: its language's. */
  fallbackSize?: Size;
  notify?: Notify;
}

export interface ReadScene {
  scene: Scene;
  /** Equal for two readings that draw the same picture, now and in later versions. Stored parts hold its hash. */
  identity: () => string | Uint8Array;
}

export type Reader = (bytes: Uint8Array, options: ReadOptions) => ReadScene | Promise<ReadScene>;
