import type { Size } from '../../picture/framebuffer';

export const RENDERERS = ['trace', 'zbuffer', 'painter', 'wireframe'] as const;

export type Renderer = (typeof RENDERERS)[number];

export interface RasterSettings {
  /** Default: trace. */
  renderer?: Renderer;
  /** For all but the tracer: a 3×3 blur of the edges of facets, of the whole picture, or of a rectangle of it. */
  smooth?: 'edges' | 'all' | (Size & { x: number; y: number });
  /** For the z-buffer. Default: true. */
  shadows?: boolean;
}
