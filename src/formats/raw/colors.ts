// A screen's colours as the Amiga's registers take them: as plain words, or as a copper list that sets them.
// A copper instruction is two words: a register's offset and its value, or a beam position (odd) and $FFFE.
import { OptionError } from '../../runtime/errors';
import { chipsetForLayout } from '../../screen/chipset';
import { BANK_SIZE, copperWrites, extraBlocks, registersChangedOn } from '../../screen/copper-load';
import { type AmigaMode, fieldCount, screenSize } from '../../screen/mode';
import { colorWord, linePaletteAt, registerCount } from '../../screen/registers';
import type { CodedScreen } from '../../screen/screen';

const COLOR00 = 0x180;
export const BPLCON3 = 0x106;
export const BPLCON3_DEFAULT = 0x0c00;
const LOW_NIBBLES = 0x0200;
const BANK_SHIFT = 13;
const WAIT = 0xfffe;
const END_OF_LIST = [0xffff, WAIT];
const NO_OPERATION = [0x1fe, 0];
/** The beam's line number has eight bits. */
const LAST_BEFORE_WRAP = 255;
/** The write after a wait for this position lands before the beam's counter reaches the next line. */
const EARLY_LINE_END = 0xde;
/** Just past the last pixel of the line above. In overscan the beam's counter has reached the next line by then. */
const LINE_END = { standard: { line: -1, position: 0xe0 }, overscan: { line: 0, position: 0x04 } };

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

/** The list for the field that starts at picture line `field`: 0, or 1 for a laced screen's short field. */
export function copperList(screen: CodedScreen, mode: AmigaMode, field: number, firstLine: number): number[] {
  const list = colorMoves(screen, field, allRegisters(screen));
  if (!screen.linePalettes) return [...list, ...END_OF_LIST];
  const tallest = screenSize(mode, true).height;
  if (screen.height > tallest) {
    throw new OptionError(
      `a copper list cannot follow ${screen.height} lines: this mode shows at most ${tallest}`,
    );
  }

  const step = fieldCount(screen.mode);
  const end = LINE_END[extraBlocks(screen.width, mode).right > 0 ? 'overscan' : 'standard'];
  let last = { line: firstLine, writes: 0 };
  for (let y = field + step; y < screen.height; y += step) {
    const registers = registersChangedOn(screen, y);
    if (registers.length === 0) continue;
    const line = firstLine + Math.floor(y / step);
    if (line + end.line > LAST_BEFORE_WRAP && last.line <= LAST_BEFORE_WRAP)
      list.push(...waitForWrap(screen, mode, last.line === LAST_BEFORE_WRAP ? last.writes : 0));
    const moves = colorMoves(screen, y, registers);
    const isEarly = end === LINE_END.standard && registers[0] === 0 && wantsEarlyBorder(screen, mode, y);
    list.push(...wait(line + end.line, isEarly ? EARLY_LINE_END : end.position), ...moves);
    last = { line, writes: moves.length / 2 };
  }
  return [...list, ...END_OF_LIST];
}

/**
 * FS-UAE starts a HAM line from register 0 as it was when the counter reached that line, so it is written before
 * then. On NTSC's longer lines that is too soon if the last pixel above shows the register.
 */
function wantsEarlyBorder(screen: CodedScreen, mode: AmigaMode, y: number): boolean {
  const lastCodeAbove = screen.codes[(y - fieldCount(screen.mode) + 1) * screen.width - 1];
  return screen.encoding === 'ham' && (mode.standard === 'pal' || lastCodeAbove !== 0);
}

function wait(line: number, position: number): number[] {
  return [((line & 255) << 8) | position | 1, WAIT];
}

/**
 * Holds the copper until line 256, since a wait for a later line would pass at once before then. A wait ends only
 * in a cycle that the bitplanes leave free, and in overscan they are fetched up to the very end of the line.
 */
function waitForWrap(screen: CodedScreen, mode: AmigaMode, writesOnLastLine: number): number[] {
  const isNarrowHires = mode.resolution === 'hires' && chipsetForLayout(screen) === 'ocs';
  const fetchesInEightCycles =
    screen.encoding === 'ham' && screen.depth > 6 ? 8 : screen.depth * (isNarrowHires ? 2 : 1);
  if (extraBlocks(screen.width, mode).right <= 0 || fetchesInEightCycles < 7)
    return wait(LAST_BEFORE_WRAP, EARLY_LINE_END);
  if (fetchesInEightCycles === 7) return wait(LAST_BEFORE_WRAP, 0xd8);
  // No cycle is free, so the copper idles until the fetch begins, and the fetch holds it.
  const idling = Array.from({ length: copperWrites(screen) + 1 - writesOnLastLine }, () => NO_OPERATION);
  return [
    ...(writesOnLastLine > 0 ? [] : wait(LAST_BEFORE_WRAP, LINE_END.overscan.position)),
    ...idling.flat(),
  ];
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
