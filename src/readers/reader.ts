import type { Notify } from '../runtime/errors';
import type { Viewport } from '../scene/camera';
import type { Scene } from '../scene/scene';

export interface ReadOptions {
  /** Names the file in messages, and its language by its extension. */
  fileName: string;
  /** The picture to frame the camera for. Default: the scene's own. */
  viewport?: Viewport;
  /** Lets a DBW_Render scene's `D` win over the viewport, as it did for RAY's own output. */
  isForTmp?: boolean;
  notify?: Notify;
}

export interface ReadScene {
  scene: Scene;
  /** Equal for two readings that draw the same picture, now and in later versions. Stored parts hold its hash. */
  identity: () => string | Uint8Array;
}

export type Reader = (bytes: Uint8Array, options: ReadOptions) => ReadScene | Promise<ReadScene>;
