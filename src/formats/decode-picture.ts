import type { Framebuffer } from '../picture/framebuffer';
import { flatten, type Rgb, type RgbaPicture, withAlpha } from '../picture/rgba';
import { FormatError, type Notify } from '../runtime/errors';
import { scanOut, seenPicture } from '../screen/scan-out';
import type { Screen } from '../screen/screen';
import { detectPictureFormat, PICTURE_FORMATS, type PictureFormat } from './detect';
import { withoutMacBinary } from './mac-binary';

export interface DecodeOptions {
  /** Helps to recognise a TGA file. */
  fileName?: string;
  notify?: Notify;
  /**
   * What shows through transparent pixels; black if left out. An Amiga shows the pixels under an ILBM's mask or
   * transparent colour, so those are replaced only if this is given.
   */
  background?: Rgb;
}

/** ILBM and PICT give what the hardware holds; other formats give sRGB pixels. */
export type DecodedPicture =
  | {
      format: string;
      screen: Screen;
      /** The file marks pixels as transparent, but the screen shows them. */
      hasMask?: boolean;
    }
  | { format: string; picture: Framebuffer };

/** What one format's code gives. */
type Contents = { screen: Screen; alpha?: Uint8Array } | RgbaPicture | Framebuffer;
type Decoder = (file: Uint8Array, notify?: Notify) => Contents | Promise<Contents>;

const loadNetpbm = async (): Promise<Decoder> => (await import('./rgba/netpbm')).decodeNetpbm;

const DECODERS: Record<PictureFormat, () => Promise<Decoder>> = {
  ILBM: async () => (await import('./ilbm/decode')).decodeIlbm,
  ANIM: async () => (await import('./anim/decode')).decodeFirstFrame,
  PICT: async () => (await import('./pict/decode')).decodePict,
  PNG: async () => (await import('./rgba/png')).decodePng,
  JPEG: async () => (await import('./rgba/jpeg')).decodeJpeg,
  WebP: async () => (await import('./rgba/webp')).decodeWebp,
  GIF: async () => (await import('./rgba/gif')).decodeGif,
  TGA: async () => (await import('./rgba/tga')).decodeTga,
  PBM: loadNetpbm,
  PGM: loadNetpbm,
  PPM: loadNetpbm,
};

/** Reads a picture of any format that `detectPictureFormat` knows, loading only that format's code. */
export async function decodePicture(file: Uint8Array, options: DecodeOptions = {}): Promise<DecodedPicture> {
  const { background } = options;
  const { format, contents } = await decodeContents(file, options);
  if ('rgb' in contents) return { format, picture: contents };
  if ('rgba' in contents) return { format, picture: flatten(contents, background) };
  const { screen, alpha } = contents;
  if (!alpha?.some((opacity) => opacity < 255)) return { format, screen };
  if (!background && screen.encoding !== 'direct') return { format, screen, hasMask: true };
  const picture = flatten(withAlpha(scanOut(screen), alpha), background);
  return { format, screen: { ...picture, mode: screen.mode, encoding: 'direct', depth: 24 } };
}

/** Any picture as sRGB pixels that keep their transparency, as a texture needs. */
export async function decodeRgba(
  file: Uint8Array,
  options: Omit<DecodeOptions, 'background'> = {},
): Promise<RgbaPicture> {
  const { contents } = await decodeContents(file, options);
  if ('rgb' in contents) return withAlpha(contents);
  return 'rgba' in contents ? contents : withAlpha(seenPicture(contents.screen), contents.alpha);
}

async function decodeContents(
  saved: Uint8Array,
  { fileName, notify }: DecodeOptions,
): Promise<{ format: PictureFormat; contents: Contents }> {
  const file = withoutMacBinary(saved);
  const format = detectPictureFormat(file, fileName);
  if (format === undefined) {
    throw new FormatError(`not a picture in a format that retroray reads (${PICTURE_FORMATS.join(', ')})`);
  }
  const decode = await DECODERS[format]();
  return { format, contents: await decode(file, notify) };
}
