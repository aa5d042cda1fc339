import type { Framebuffer } from '../picture/framebuffer';
import type { QuantizeOptions } from '../quantize/options';
import { fitPalette, quantize } from '../quantize/quantize';
import { SteadyQuantizer } from '../quantize/steady';
import { tidyUp } from '../runtime/garbage';
import type { Screen } from '../screen/screen';

/**
 * Folds frames of one size into screens, with one palette that is chosen from all of them. What does not move keeps
 * its very pixels, except on sliced and direct screens. `pictures` is gone through several times, one at a time.
 */
export function* foldFrames(
  pictures: Iterable<Framebuffer>,
  options: Omit<QuantizeOptions, 'onProgress'>,
): Generator<Screen> {
  const { colors } = options;
  const palette = options.palette ?? fitPalette(pictures, options);
  const hasOnePalette = colors.kind !== 'direct' && !(colors.kind === 'ham' && colors.sliced);
  const steady = hasOnePalette ? new SteadyQuantizer({ ...options, palette }) : undefined;
  for (const picture of pictures) {
    yield steady?.next(picture) ?? quantize(picture, { ...options, palette });
    tidyUp();
  }
}
