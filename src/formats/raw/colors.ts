// A screen's colours as the Amiga's registers take them: as plain words, or as a copper list that sets them.
// A copper instruction is two words: a register's offset and its value, or a beam position (odd) and $FFFE.
import { OptionError } from '../../runtime/errors';
import { fieldStep, registersChangedOn } from '../../screen/copper-load';
import { type AmigaMode, screenSize } from '../../screen/mode';
import { colorWord, linePaletteAt, registerCount } from '../../screen/registers';
import type { CodedScreen } from '../../screen/screen';

const COLOR00 = 0x180;
const BPLCON3 = 0x106;
const BPLCON3_DEFAULT = 0x0c00;
const LOW_NIBBLES = 0x0200;
const BANK_SHIFT = 13;
const BANK_SIZE = 32;
const WAIT = 0xfffe;
const END_OF_LIST = [0xffff, WAIT];
/** The beam's line number has eight bits, so a wait for a later line must come after one for the end of line 255. */
const WAIT_FOR_WRAP = [0xffdf, WAIT];
/** Just past the last pixel that a line shows. */
const LINE_END = 0xe0;
const STANDARD_FIRST_LINE = 0x2c;

function nibblesOf({ registerBits }: CodedScreen): ('high' | 'low')[] {
  return registerBits === 8 ? ['high', 'low'] : ['high'];
}

function allRegisters(screen: CodedScreen): number[] {
  return Array.from({ length: registerCount(screen) }, (_, register) => register);
}

/** $0RGB for each register, followed on AGA by its low nibbles. A sliced screen has a palette for each line. */
export function paletteWords(screen: CodedScreen): number[] {
  return (screen.linePalettes ?? [screen.palette]).flatMap((_, y) => {
    const palette = linePaletteAt(screen, y);
    return allRegisters(screen).flatMap((register) =>
      nibblesOf(screen).map((nibbles) => colorWord(palette, register, nibbles)),
    );
  });
}

/** The beam line on which the copper list expects the picture to start. Overscan is centred on the standard screen. */
export function firstBeamLine(screen: CodedScreen, mode: AmigaMode): number {
  const extraLines = Math.max(0, screen.height - screenSize(mode).height) / fieldStep(screen);
  return STANDARD_FIRST_LINE - Math.floor(extraLines / 2);
}

/** The list for the field that starts at picture line `field`: 0, or 1 for a laced screen's short field. */
export function copperList(screen: CodedScreen, mode: AmigaMode, field: number): number[] {
  const list = colorMoves(screen, field, allRegisters(screen));
  if (!screen.linePalettes) return [...list, ...END_OF_LIST];
  const tallest = screenSize(mode, true).height;
  if (screen.height > tallest) {
    throw new OptionError(
      `a copper list cannot follow ${screen.height} lines: this mode shows at most ${tallest}`,
    );
  }

  const step = fieldStep(screen);
  let hasWrapped = false;
  for (let y = field + step; y < screen.height; y += step) {
    const registers = registersChangedOn(screen, y);
    if (registers.length === 0) continue;
    const lineAbove = firstBeamLine(screen, mode) + Math.floor(y / step) - 1;
    if (lineAbove > 255 && !hasWrapped) list.push(...WAIT_FOR_WRAP);
    hasWrapped = lineAbove >= 255;
    list.push(((lineAbove & 255) << 8) | LINE_END | 1, WAIT, ...colorMoves(screen, y, registers));
  }
  return [...list, ...END_OF_LIST];
}

function colorMoves(screen: CodedScreen, y: number, registers: number[]): number[] {
  const palette = linePaletteAt(screen, y);
  const usesBanks = screen.registerBits === 8 || registerCount(screen) > BANK_SIZE;
  const moves: number[] = [];
  let selected: number | undefined;
  // Writing a register's high nibbles sets its low ones too, so the high ones go first.
  for (const nibbles of nibblesOf(screen)) {
    for (const register of registers) {
      const bank = Math.floor(register / BANK_SIZE);
      const selection = BPLCON3_DEFAULT | (bank << BANK_SHIFT) | (nibbles === 'low' ? LOW_NIBBLES : 0);
      if (usesBanks && selection !== selected) moves.push(BPLCON3, selection);
      selected = selection;
      moves.push(COLOR00 + 2 * (register % BANK_SIZE), colorWord(palette, register, nibbles));
    }
  }
  // Between lines there is no time to spare for putting BPLCON3 back.
  return usesBanks && !screen.linePalettes ? [...moves, BPLCON3, BPLCON3_DEFAULT] : moves;
}
