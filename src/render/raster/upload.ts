import { Renderer, Smoothing } from '../../kernel/shared/raster-kinds';
import { OptionError } from '../../runtime/errors';
import type { Scene } from '../../scene/scene';
import type { RenderOptions } from '../options';
import type { TracerApi } from '../tracer';
import type { Facets } from './facets';
import { curveOf } from './plain-scene';
import { hasStyles } from './rules';

export { Facets } from './facets';
export { plainScene } from './plain-scene';

const KERNEL_RENDERERS = {
  trace: Renderer.Trace,
  zbuffer: Renderer.ZBuffer,
  painter: Renderer.Painter,
  wireframe: Renderer.Wireframe,
};

/** Has the kernel rasterise the scene that has just been uploaded or, with the tracer, mark its styled shapes. */
export function uploadRaster(api: TracerApi, facets: Facets, scene: Scene, options: RenderOptions): void {
  const { renderer = 'trace', smooth, shadows = true, samples = 1, notify } = options;
  if (curveOf(scene.camera)) {
    notify?.('frames, fills and distance effects are left out of a curved picture');
    return;
  }
  const showsFacets = renderer === 'painter' || renderer === 'wireframe';
  for (const fault of facets.prepare(scene.shapes, showsFacets)) notify?.(fault);
  api.useRaster(KERNEL_RENDERERS[renderer], samples, hasStyles(scene.shapes), shadows && !showsFacets);
  if (!smooth) return;

  const { x, y, width, height } = typeof smooth === 'object' ? smooth : { x: 0, y: 0, ...scene.size };
  if (!(x < scene.size.width && y < scene.size.height && x + width > 0 && y + height > 0))
    throw new OptionError(
      `the rectangle to smooth lies outside the ${scene.size.width}x${scene.size.height} picture`,
    );
  api.setSmoothing(smooth === 'edges' ? Smoothing.Edges : Smoothing.Everything, x, y, width, height);
}
