// What the emulator's screenshot of a screen must be.
import { expect } from 'vitest';
import type { Framebuffer } from '../../../src/picture/framebuffer';
import type { VideoStandard } from '../../../src/screen/mode';
import { scanOut } from '../../../src/screen/scan-out';
import type { CodedScreen } from '../../../src/screen/screen';
import { pixelAt } from '../../support/pictures';

/** The middle of a standard screen, in hires pixels and laced lines from the screenshot's corner. */
const MIDDLES = { pal: { x: 74 + 320, y: 36 + 256 }, ntsc: { x: 74 + 320, y: 46 + 200 } };
/** A screenshot holds only every other super-hires pixel. */
const PIXEL_WIDTHS = { lores: 2, hires: 1, superhires: 0.5 };

/** Every pixel must be the scan-out's, within `slack` of the middle, and with the border's colour around it. */
export function expectShown(
  shot: Framebuffer,
  screen: CodedScreen,
  standard: VideoStandard,
  slack = 2,
): void {
  const picture = scanOut(screen);
  const across = PIXEL_WIDTHS[screen.mode.resolution];
  const down = screen.mode.laced ? 1 : 2;
  const [width, height] = [picture.width * across, picture.height * down];
  const middle = MIDDLES[standard];
  const differs = (x, y, color) => pixelAt(shot, x, y).some((byte, channel) => byte !== color[channel]);
  const wrongPixels = (left, top, step = 1) => {
    const wrong: string[] = [];
    for (let y = 0; y < height; y += step) {
      for (let x = 0; x < width; x += step) {
        const color = pixelAt(picture, Math.floor(x / across), Math.floor(y / down));
        const isInside = top + y >= 0 && top + y < shot.height;
        if (!isInside || differs(left + x, top + y, color)) wrong.push(`${x},${y}`);
      }
    }
    return wrong;
  };

  const near = (centre, reach) =>
    Array.from({ length: 2 * reach + 1 }, (_, i) => Math.floor(centre) - reach + i);
  const step = Math.ceil(Math.min(width, height) / 12) | 1;
  const [{ left, top }] = near(middle.x - width / 2, slack)
    .flatMap((left) =>
      near(middle.y - height / 2, slack).map((top) => ({
        left,
        top,
        misses: wrongPixels(left, top, step).length,
      })),
    )
    .sort((a, b) => a.misses - b.misses);
  const wrong = wrongPixels(left, top);
  expect(wrong.length, `wrong pixels from ${left},${top}: ${wrong.slice(0, 12).join(' ')}`).toBe(0);

  const border = screen.palette.subarray(0, 3);
  const isStriped = screen.linePalettes?.some((palette) => `${palette.subarray(0, 3)}` !== `${border}`);
  if (isStriped) return;
  const outline = [
    ...Array.from({ length: height }, (_, y) => [left - 1, left + width].map((x) => [x, top + y])),
    ...Array.from({ length: width }, (_, x) => [top - 1, top + height].map((y) => [left + x, y])),
  ].flat();
  // The raster's outermost lines may be blanked.
  const seen = outline.filter(([, y]) => y > 3 && y < 2 * middle.y - 16);
  expect(seen.filter(([x, y]) => differs(x, y, border)).slice(0, 12), 'wrong border pixels').toEqual([]);
}
