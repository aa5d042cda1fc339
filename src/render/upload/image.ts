import type { RgbaPicture } from '../../picture/rgba';
import type { Tracer } from '../tracer';

/** Builds each picture once for each way of reading its bytes. */
export function uploadImage(tracer: Tracer, picture: RgbaPicture, isSrgb: boolean): number {
  const { width, height, rgba } = picture;
  const images = tracer.once(picture, (): { srgb?: number; linear?: number } => ({}));
  const reading = isSrgb ? 'srgb' : 'linear';
  images[reading] ??= tracer.api.createImage(uploadBytes(tracer, rgba), width, height, isSrgb);
  return images[reading];
}

/** A lasting copy in the kernel. */
export function uploadBytes(tracer: Tracer, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const address = tracer.api.allocate(byteLength);
  tracer.bytesAt(address, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
  return address;
}
