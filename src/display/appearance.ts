import { type Framebuffer, type Size, toRgb12 } from '../picture/framebuffer';
import { type Mode, pixelAspect } from '../screen/mode';
import { scanOut } from '../screen/scan-out';
import type { Screen } from '../screen/screen';
import type { Interlace, Look, Monitor } from './look';

/** A picture in sRGB that is meant for a screen, and is seen as its 4096-colour buffer. */
export interface UnfoldedPicture extends Framebuffer {
  /** With none, it is plain true colour with square pixels. */
  mode?: Mode;
}

export type Showable = Screen | UnfoldedPicture;

/** What a monitor is sent. */
export interface Signal {
  frame: Framebuffer;
  /** The red, green and blue of the border on each line. */
  borders: Uint8Array;
}

/** How a monitor draws a picture, whatever its pixels are. */
export interface Appearance extends Size {
  mode?: Mode;
  monitor: Monitor;
  /** Undefined unless the mode is laced. */
  interlace?: Interlace;
  /** The size in square pixels, with as many lines as the picture has. */
  shape: Size;
  hasMacGamma: boolean;
}

export function appearanceOf(picture: Showable, look: Look): Appearance {
  const { width, height, mode } = picture;
  const monitor = look.monitor ?? (mode ? ({ amiga: '1084', mac: 'mac' } as const)[mode.machine] : 'sharp');
  const isLaced = mode?.machine === 'amiga' && mode.laced;
  const interlace = isLaced ? (look.interlace ?? (monitor === '1084' ? 'shimmer' : 'steady')) : undefined;
  const aspect = mode && monitor !== 'mac' ? pixelAspect(mode) : 1;
  // What is still to be folded for a Mac holds sRGB, and already looks as it will there.
  const isForMacGamma = mode?.machine === 'mac' ? 'encoding' in picture : monitor === 'mac';
  const hasMacGamma = isForMacGamma && look.gamma !== 'none';
  return { width, height, mode, monitor, interlace, shape: { width: width * aspect, height }, hasMacGamma };
}

export function signalOf(picture: Showable): Signal {
  const borders = new Uint8Array(picture.height * 3);
  if (!('encoding' in picture)) return { frame: picture.mode ? toRgb12(picture) : picture, borders };
  if (picture.encoding !== 'direct' && picture.mode.machine === 'amiga') {
    for (let y = 0; y < picture.height; y++) {
      borders.set((picture.linePalettes?.[y] ?? picture.palette).subarray(0, 3), y * 3);
    }
  }
  return { frame: scanOut(picture), borders };
}
