// Which of the beam's lines a picture lies on.
import { type AmigaMode, fieldCount, screenSize, type VideoStandard } from '../../screen/mode';

const STANDARD_FIRST_LINE = 0x2c;

/** The lines between two vertical blanks that both fields have. Nothing is fetched on a field's last line. */
const VISIBLE = { ntsc: { first: 21, end: 261 }, pal: { first: 26, end: 311 } };

export function visibleLines(standard: VideoStandard): number {
  return VISIBLE[standard].end - VISIBLE[standard].first;
}

/** Where a picture of this height starts: centred on the standard screen, but no lower than the field allows. */
export function centredFirstLine(height: number, mode: AmigaMode): number {
  const lines = Math.ceil(height / fieldCount(mode));
  const spare = screenSize({ ...mode, laced: false }).height - lines;
  const { first, end } = VISIBLE[mode.standard];
  if (lines > end - first) return first - Math.floor((lines - (end - first)) / 2);
  return Math.min(STANDARD_FIRST_LINE + Math.trunc(spare / 2), end - lines);
}
