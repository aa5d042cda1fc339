import type { Size } from '../picture/framebuffer';
import { appearanceOf, type Showable } from './appearance';
import { fitInside } from './layout';
import type { Look } from './look';
import { screenshot } from './screenshot';

const UPPER_HALF_BLOCK = '▀';
const RESET = '\x1b[0m';

/** The picture as lines of text, within so many columns and rows. A character is two pixels, one above the other. */
export function terminalPreview(picture: Showable, look: Look, characters: Size): string {
  // A tube's lines and mask are far too fine for a terminal.
  const plain: Look = { ...look, monitor: look.monitor === 'mac' ? 'mac' : 'sharp' };
  const room = { width: characters.width, height: characters.height * 2 };
  const area = fitInside(appearanceOf(picture, plain).shape, room);
  const { width, height, rgb } = screenshot(picture, plain, area);
  const colorAt = (x: number, y: number): string =>
    rgb
      .subarray((y * width + x) * 3)
      .subarray(0, 3)
      .join(';');

  let text = '';
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const background = y + 1 < height ? `\x1b[48;2;${colorAt(x, y + 1)}m` : '';
      text += `\x1b[38;2;${colorAt(x, y)}m${background}${UPPER_HALF_BLOCK}`;
    }
    text += `${RESET}\n`;
  }
  return text;
}
