// The quantizer works on colours as they look, in sRGB. A Mac stores other values for them.
import { macFromSrgb, srgbFromLinear, srgbFromMac } from '../picture/color-space';
import type { Framebuffer } from '../picture/framebuffer';
import { bytesFromColors, type Color, colorAt, isGrey, luminanceOfBytes } from './color';
import { type Target, withGiven } from './target';

export function seenFromStored(bytes: Uint8Array, target: Target): Uint8Array {
  return target.hasMacGamma ? srgbFromMac(bytes) : bytes;
}

export function storedFromSeen(bytes: Uint8Array, target: Target): Uint8Array {
  return target.hasMacGamma ? macFromSrgb(bytes) : bytes;
}

export function seenColor(stored: Color, target: Target): Color {
  return colorAt(seenFromStored(bytesFromColors([stored]), target), 0);
}

/** The stored bytes of a palette. Given colours are kept as they came, since two stored values can look alike. */
export function storedPalette(seen: readonly Color[], target: Target): Uint8Array {
  return withGiven(storedFromSeen(bytesFromColors(seen), target), target.given);
}

/** The picture to aim at: the source, in 8-bit values that the screen can store, and grey if its palette is. */
export function attainablePicture(picture: Framebuffer, target: Target): Framebuffer {
  const isGreyScreen =
    target.encoding === 'indexed' &&
    target.given.size === target.registerCount &&
    [...target.given.values()].every(isGrey);
  const rgb = isGreyScreen ? toGrey(picture.rgb) : picture.rgb;
  return {
    width: picture.width,
    height: picture.height,
    rgb: seenFromStored(storedFromSeen(rgb, target), target),
  };
}

function toGrey(rgb: Uint8Array): Uint8Array {
  const grey = new Uint8Array(rgb.length);
  for (let i = 0; i < rgb.length; i += 3) {
    grey[i] = grey[i + 1] = grey[i + 2] = srgbFromLinear(luminanceOfBytes(rgb[i], rgb[i + 1], rgb[i + 2]));
  }
  return grey;
}
