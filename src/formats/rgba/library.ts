// What the decoders that we take from libraries have in common.
import { readFileSync } from 'node:fs';
import { type ImageMeta, imageMeta } from 'image-meta';
import { packagePath } from '../../package-path';
import { checkPictureSize } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError, type Notify, RetrorayError } from '../../runtime/errors';

interface LibraryImage {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Runs a library's decoder, and turns what it throws into an error that the user can be shown. */
export async function decodeWithLibrary(
  format: string,
  decode: () => LibraryImage | null | Promise<LibraryImage | null>,
): Promise<RgbaPicture> {
  const problem = `the ${format} file is damaged or cut short`;
  try {
    const image = await decode();
    if (!image || image.data.length === 0) throw new FormatError(problem);
    const { width, height, data } = image;
    return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  } catch (fault) {
    if (fault instanceof RetrorayError) throw fault;
    throw new FormatError(fault instanceof Error ? `${problem} (${fault.message})` : problem, {
      cause: fault,
    });
  }
}

/** Refuses a size past the limit before a library allocates for it. */
export function checkHeader(file: Uint8Array, notify?: Notify): ImageMeta {
  const header = imageMeta(file);
  checkPictureSize(header);
  if (header.animated) notify?.('only the first frame of the animation is used');
  return header;
}

/** Options that make an Emscripten module use the copy of its code that the build puts in dist. */
export function bundledCodec(fileName: string): {
  wasmBinary: Uint8Array;
  locateFile: (path: string) => string;
} {
  return { wasmBinary: readFileSync(packagePath('dist', fileName)), locateFile: (path) => path };
}
