import type { Framebuffer } from '../picture/framebuffer';
import type { LineRange } from '../picture/line-range';
import type { Notify } from '../runtime/errors';
import type { RasterSettings } from './raster/settings';
import type { RayCounts } from './trace-job';
import type { TraceSettings } from './upload/scene';

export interface RenderOptions extends TraceSettings, RasterSettings {
  /** Default: one for each core. The picture does not depend on it. */
  threads?: number;
  /** The lines to trace, in row order; the others stay black. Default: all. */
  lines?: readonly LineRange[];
  /** If tracing would take longer, some pixels are guessed. Default: these lines' share of the scene's budget. */
  budgetSeconds?: number;
  /** For a scene whose lights are metered: an earlier rendering's, so that they stay the same from frame to frame. */
  lightScale?: number;
  signal?: AbortSignal;
  notify?: Notify;
  /** From 0 to 1, with the picture as far as it has come, which is good only during the call. */
  onProgress?: (share: number, picture: Framebuffer) => void;
  /** Called as lines are finished, in row order, until a pixel is guessed. Other lines are still being written. */
  onLines?: (lines: LineRange, picture: Framebuffer) => void;
}

export interface Rendering {
  picture: Framebuffer;
  rays: RayCounts;
  pixels: { computed: number; guessed: number };
  ms: { build: number; trace: number };
  threads: number;
  /** What the lights were multiplied by. */
  lightScale: number;
}
