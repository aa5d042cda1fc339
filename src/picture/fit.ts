import { createFramebuffer, type Framebuffer, isSameSize, type Size } from './framebuffer';
import { resize } from './resize';
import { BLACK, type Rgb } from './rgba';

export const FITS = ['contain', 'cover', 'stretch', 'none'] as const;
export type Fit = (typeof FITS)[number];

export interface FitOptions {
  size: Size;
  /** The width over the height of the result's pixels; 1 if left out. */
  pixelAspect?: number;
  /** The same for the picture's own pixels. */
  sourcePixelAspect?: number;
  /**
   * `contain` (the default) shows the whole picture, and `cover` fills the screen; both keep round things round.
   * `stretch` does both and gives up the shape. `none` centres the picture pixel for pixel.
   */
  fit?: Fit;
  /** The colour around a picture that does not fill the screen; black if left out. */
  background?: Rgb;
}

export function fitPicture(picture: Framebuffer, options: FitOptions): Framebuffer {
  const { size, pixelAspect = 1, sourcePixelAspect = 1, fit = 'contain', background = BLACK } = options;
  if (fit === 'none') return centered(picture, size, background);

  // How many times wider than the screen the picture is, at the same height.
  const wideness =
    fit === 'stretch'
      ? 1
      : (picture.width * sourcePixelAspect * size.height) / (picture.height * size.width * pixelAspect);
  const [narrower, lower] = [Math.min(1, wideness), Math.min(1, 1 / wideness)];
  if (fit === 'cover') {
    const [width, height] = [picture.width * lower, picture.height * narrower];
    const crop = { left: (picture.width - width) / 2, top: (picture.height - height) / 2, width, height };
    return resize(picture, size, crop);
  }
  const inner = {
    width: Math.max(1, Math.round(size.width * narrower)),
    height: Math.max(1, Math.round(size.height * lower)),
  };
  const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
  return centered(isSameSize(picture, inner) ? picture : resize(picture, inner, whole), size, background);
}

function centered(picture: Framebuffer, size: Size, background: Rgb): Framebuffer {
  if (isSameSize(picture, size)) return picture;
  const result = createFramebuffer(size);
  Buffer.from(result.rgb.buffer).fill(Uint8Array.from(background));
  const left = Math.trunc((size.width - picture.width) / 2);
  const top = Math.trunc((size.height - picture.height) / 2);
  const rowBytes = Math.min(size.width, picture.width) * 3;
  for (let y = Math.max(0, top); y < Math.min(size.height, top + picture.height); y++) {
    const from = ((y - top) * picture.width + Math.max(0, -left)) * 3;
    result.rgb.set(picture.rgb.subarray(from, from + rowBytes), (y * size.width + Math.max(0, left)) * 3);
  }
  return result;
}
