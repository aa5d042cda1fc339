import type { RgbaPicture } from '../../picture/rgba';
import type { Tracer } from '../tracer';

export function uploadImage(tracer: Tracer, { width, height, rgba }: RgbaPicture, isSrgb: boolean): number {
  const pixels = tracer.api.allocate(rgba.length);
  tracer.bytesAt(pixels, rgba.length).set(rgba);
  return tracer.api.createImage(pixels, width, height, isSrgb);
}
