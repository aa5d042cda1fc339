import { type Framebuffer, foldFrames, type QuantizeOptions, type Screen } from '../../index';
import type { Options } from '../options/options';
import { filtered } from '../output/finish';
import type { Source } from './source';

/** Frames at their final size, which are made as they are saved. */
export interface Film extends Pick<Source, 'rendering' | 'readMs' | 'cleanUp'> {
  frames: Iterable<Screen | Framebuffer> | AsyncIterable<Screen | Framebuffer>;
  /** Each frame's number among numbered stills. */
  numbers: readonly number[];
  /** How long each frame stays on show. */
  durations: readonly number[];
}

/** Can be gone through as often as `items` can. */
export function mapped<From, To>(items: Iterable<From>, convert: (item: From) => To): Iterable<To> {
  return {
    *[Symbol.iterator](): Generator<To> {
      for (const item of items) yield convert(item);
    },
  };
}

export function folded(
  pictures: Iterable<Framebuffer>,
  colors: QuantizeOptions | undefined,
  options: Options,
): Film['frames'] {
  const calmed = mapped(pictures, (picture) => filtered(picture, options));
  return colors ? foldFrames(calmed, colors) : calmed;
}
