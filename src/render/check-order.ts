import { checkPictureSize } from '../picture/framebuffer';
import { describeLines } from '../picture/line-range';
import { OptionError } from '../runtime/errors';
import { isScene, type Scene } from '../scene/scene';
import type { RenderOptions } from './options';
import { RENDERERS } from './raster/settings';

/** Refuses what a program without types may hand over. */
export function checkOrder(scene: Scene, options: RenderOptions): void {
  if (!isScene(scene))
    throw new OptionError(
      'only a Scene can be rendered: what buildScene() gives, or the `scene` that readScene() gives',
    );
  const { threads, samples, depth, lines = [] } = options;
  const { width, height } = scene.size;
  for (const [name, count = 1] of Object.entries({ threads, samples, depth, width, height })) {
    if (!(Number.isInteger(count) && count > 0))
      throw new OptionError(`${name} must be a whole number above 0, not ${count}`);
  }
  checkPictureSize(scene.size);
  if (!lines.every(({ first, end }) => first >= 0 && end >= first && end <= height))
    throw new OptionError(`${describeLines(lines)} cannot be traced: the picture has lines 0-${height - 1}`);
  checkRenderer(options);
}

function checkRenderer({ renderer = 'trace', smooth, shadows = true }: RenderOptions): void {
  if (!RENDERERS.includes(renderer))
    throw new OptionError(`there is no renderer '${renderer}', only ${RENDERERS.join(', ')}`);
  if (renderer !== 'trace') return;
  if (smooth) throw new OptionError('smoothing is for the zbuffer, painter and wireframe renderers');
  if (!shadows) throw new OptionError('the tracer always casts shadows; the zbuffer renderer can do without');
}
