import { srgbFromMacPicture } from '../picture/color-space';
import { createFramebuffer, type Framebuffer } from '../picture/framebuffer';
import { halfBright, hamDataBits } from './encodings';
import type { CodedScreen, Screen } from './screen';

/** The channel that each pair of HAM control bits replaces: 01 blue, 10 red, 11 green. */
const MODIFIED_CHANNEL = [-1, 2, 0, 1];

/** The colours that the video hardware sends to the monitor, pixel for pixel. */
export function scanOut(screen: Screen): Framebuffer {
  const { width, height } = screen;
  if (screen.encoding === 'direct') return { width, height, rgb: screen.rgb };

  const picture = createFramebuffer(screen);
  const scanLine = screen.encoding === 'ham' ? scanHamLine : scanIndexedLine;
  const fixedColors = colorTable(screen, screen.palette);
  for (let y = 0; y < height; y++) {
    const colors = screen.linePalettes ? colorTable(screen, screen.linePalettes[y]) : fixedColors;
    const codes = screen.codes.subarray(y * width, (y + 1) * width);
    scanLine(codes, colors, picture.rgb.subarray(y * width * 3), screen.depth);
  }
  return picture;
}

/** A screen's pixels as sRGB. A `gamma` of `none` keeps a Mac's stored values. */
export function seenPicture(screen: Screen, { gamma }: { gamma?: 'mac' | 'none' } = {}): Framebuffer {
  const shown = scanOut(screen);
  return screen.mode.machine === 'mac' && gamma !== 'none' ? srgbFromMacPicture(shown) : shown;
}

/** The colour of every index. Registers that the palette leaves out are black. */
function colorTable({ encoding, registerBits }: CodedScreen, palette: Uint8Array): Uint8Array {
  const colors = new Uint8Array(256 * 3);
  colors.set(palette);
  if (encoding === 'ehb') {
    const twins = colors.subarray(0, 32 * 3).map((byte) => halfBright(byte, registerBits));
    colors.set(twins, twins.length);
  }
  return colors;
}

function scanIndexedLine(codes: Uint8Array, colors: Uint8Array, rgb: Uint8Array): void {
  for (let x = 0; x < codes.length; x++) copyColor(colors, codes[x], rgb, x);
}

function scanHamLine(codes: Uint8Array, colors: Uint8Array, rgb: Uint8Array, depth: number): void {
  const dataBits = hamDataBits(depth);
  // Every line starts from the border colour.
  const held = colors.slice(0, 3);
  for (let x = 0; x < codes.length; x++) {
    const control = codes[x] >> dataBits;
    const data = codes[x] & ((1 << dataBits) - 1);
    if (control === 0) {
      copyColor(colors, data, held, 0);
    } else {
      const channel = MODIFIED_CHANNEL[control];
      // HAM8 keeps the channel's two low bits.
      held[channel] = dataBits === 4 ? data * 17 : (data << 2) | (held[channel] & 3);
    }
    copyColor(held, 0, rgb, x);
  }
}

function copyColor(from: Uint8Array, fromIndex: number, to: Uint8Array, toIndex: number): void {
  to[toIndex * 3] = from[fromIndex * 3];
  to[toIndex * 3 + 1] = from[fromIndex * 3 + 1];
  to[toIndex * 3 + 2] = from[fromIndex * 3 + 2];
}
