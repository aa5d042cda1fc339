import { srgbFromMacPicture } from '../picture/color-space';
import type { Framebuffer, Size } from '../picture/framebuffer';
import { pixelAspect } from '../screen/mode';
import { scanOut } from '../screen/scan-out';
import type { Screen } from '../screen/screen';

/** How a picture looks on its own machine, in the terms of today's monitors. */
export interface Appearance {
  frame: Framebuffer;
  /** The frame's size in square pixels, with neither side shrunk. */
  shape: Size;
  /** 0xRRGGBB. */
  borderColor: number;
}

const BLACK = 0;

export function appearanceOf(picture: Screen | Framebuffer): Appearance {
  const { width, height } = picture;
  if (!('mode' in picture)) return { frame: picture, shape: { width, height }, borderColor: BLACK };

  const aspect = pixelAspect(picture.mode);
  const shape = aspect >= 1 ? { width: width * aspect, height } : { width, height: height / aspect };
  const frame = scanOut(picture);
  if (picture.mode.machine === 'mac') return { frame: srgbFromMacPicture(frame), shape, borderColor: BLACK };
  if (picture.encoding === 'direct') return { frame, shape, borderColor: BLACK };
  const [red = 0, green = 0, blue = 0] = picture.palette;
  return { frame, shape, borderColor: (red << 16) | (green << 8) | blue };
}
