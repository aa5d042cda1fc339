// The area that the chips fetch: whole blocks across, and whole lines of both fields down.

import type { Notify } from '../../runtime/errors';
import { extraBlocks, STANDARD_BLOCKS } from '../../screen/copper-load';
import { type AmigaMode, fieldCount, screenSize } from '../../screen/mode';
import { isOnRgb12Grid } from '../../screen/registers';
import type { CodedScreen } from '../../screen/screen';
import { visibleLines } from '../raw/beam';

export type AmigaScreen = CodedScreen & { mode: AmigaMode };

/** The screen with code 0 around it, which is the border's colour, and in HAM what a line starts from anyway. */
export function onCanvas(screen: AmigaScreen, notify?: Notify): AmigaScreen {
  const { mode, linePalettes } = screen;
  const standardWidth = screenSize(mode).width;
  const blockWidth = standardWidth / STANDARD_BLOCKS;
  const blocks = extraBlocks(screen.width, mode);
  const width = standardWidth + (blocks.left + blocks.right) * blockWidth;
  const centred = blocks.left * blockWidth + Math.floor((standardWidth - screen.width) / 2);
  const left = Math.min(centred, width - screen.width);

  const step = fieldCount(screen.mode);
  const lines = Math.ceil(screen.height / step);
  const height = Math.min(lines, visibleLines(mode.standard)) * step;
  const top = Math.floor((lines - height / step) / 2) * step;
  if (height < screen.height) {
    notify?.(
      `an Amiga shows the middle ${height} of these ${screen.height} lines; the rest fall between two fields`,
    );
  }

  const codes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * screen.width;
    codes.set(screen.codes.subarray(start, start + screen.width), y * width + left);
  }
  return {
    ...screen,
    width,
    height,
    codes,
    // The chips' HAM has six planes or eight.
    depth: screen.encoding === 'ham' ? 2 * Math.ceil(screen.depth / 2) : screen.depth,
    // Writing 12 bits sets all 24 of such a colour, in half the time.
    registerBits: (linePalettes ?? [screen.palette]).every(isOnRgb12Grid) ? 4 : 8,
    linePalettes:
      linePalettes &&
      Array.from(
        { length: height },
        (_, y) => linePalettes[top + y] ?? linePalettes[Math.max(0, top + y - step)],
      ),
  };
}
