import { ImageChannel, Interpolation, Projection, TexelFormat } from '../../kernel/shared/pattern-kinds';
import { linearFromStored, storedFromLinear } from '../../picture/color-space';
import { fullSampleOf, hasClearPixels, type ImageMap } from '../../scene/layered/image';
import type { ImagePattern } from '../../scene/layered/pattern';
import type { PatternStyle } from '../../scene/layered/patterned';
import { uploadBytes } from './image';
import { memberOf } from './member-of';
import type { PatternUploader } from './patterns';

const PALETTE_SIZE = 256;

export function uploadImageMap(
  uploader: PatternUploader,
  pattern: ImagePattern,
  style: PatternStyle,
): number {
  const { tracer } = uploader;
  const { image, entryCount = 0 } = pattern;
  const { raster, repeat, offset, filter, transmit } = image;
  const { width, height } = raster;
  const margin = style.edgeMargin;
  const address = tracer.api.createImageMap(
    uploader.once('texels', image, () => uploadTexels(uploader, image)),
    tracer.stage([
      width * repeat[0],
      height * repeat[1],
      margin - width * offset[0],
      margin - height * offset[1],
      image.ringRadius ?? 1,
    ]),
    memberOf(Projection, image.projection),
    ...image.axes,
    memberOf(Interpolation, image.interpolation),
    image.isOnce,
    style.centresPixels,
  );
  tracer.api.setImageUse(address, channelOf(pattern), entryCount, filter, transmit, image.isPremultiplied);
  return address;
}

function channelOf({ image: { raster }, channel, entryCount }: ImagePattern): ImageChannel {
  if (channel === 'alpha') return hasClearPixels(raster) ? ImageChannel.Transmit : ImageChannel.Red;
  if (channel === 'index' && raster.indices) return ImageChannel.Index;
  return entryCount ? ImageChannel.Red : ImageChannel.Grey;
}

function uploadTexels(uploader: PatternUploader, image: ImageMap): number {
  const { tracer } = uploader;
  const { raster, conversion } = image;
  const { samples, indices, width, height } = raster;
  const full = fullSampleOf(raster);
  const levelOf = (sample: number): number =>
    conversion
      ? storedFromLinear(linearFromStored(sample / full, conversion.from), conversion.to)
      : sample / full;
  const create = (format: TexelFormat, pixels: number, table?: Float32Array): number =>
    tracer.api.createTexels(format, pixels, table ? uploadBytes(tracer, table) : 0, width, height);
  const shared = (pixels: Uint8Array): number =>
    uploader.once('pixels', pixels, () => uploadBytes(tracer, pixels));

  if (indices) return create(TexelFormat.Indexed, shared(indices), paletteOf(image, levelOf));
  if (samples instanceof Uint8Array)
    return create(
      TexelFormat.Bytes,
      shared(samples),
      Float32Array.from({ length: 256 }, (_, byte) => levelOf(byte)),
    );
  const floats = uploader.once(`floats ${conversion?.from} ${conversion?.to}`, samples, () => {
    const levels = new Float32Array(samples.length);
    for (let at = 0; at < levels.length; at++)
      levels[at] = at % 4 === 3 ? samples[at] / full : levelOf(samples[at]);
    return uploadBytes(tracer, levels);
  });
  return create(TexelFormat.Floats, floats);
}

/** Red, green, blue, filter and transmit of each entry. Those that the file lacks are black. */
function paletteOf(
  { raster, entryFilters, entryTransmits }: ImageMap,
  levelOf: (sample: number) => number,
): Float32Array {
  const palette = new Float32Array(5 * PALETTE_SIZE);
  for (let entry = 0; entry < Math.min(PALETTE_SIZE, raster.samples.length / 4); entry++) {
    const [red, green, blue, opacity] = raster.samples.subarray(4 * entry, 4 * entry + 4);
    const transmit = entryTransmits[entry] ?? 1 - opacity / fullSampleOf(raster);
    palette.set([levelOf(red), levelOf(green), levelOf(blue), entryFilters[entry] ?? 0, transmit], 5 * entry);
  }
  return palette;
}
