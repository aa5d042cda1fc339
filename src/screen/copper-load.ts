import { type AmigaMode, fieldCount, screenSize } from './mode';
import { changedRegisters, linePaletteAt } from './registers';
import type { CodedScreen } from './screen';

/** AGA's registers are reached 32 at a time. */
export const BANK_SIZE = 32;

/** Bitplanes are fetched in blocks of 16 lores pixels, and a standard line has this many. */
export const STANDARD_BLOCKS = 20;

/**
 * Register writes that land between two lines, as measured in FS-UAE. A lores screen of up to six planes leaves the
 * copper some cycles once the fetch has begun; any other may leave it none. Each further block costs some.
 */
const COPPER_WRITES = { lightFetch: 16, fullFetch: 14, fullOverscanFetch: 13 };
const WRITES_PER_BLOCK = 2;
/** The display window cannot open further to the right. */
const MOST_SKIPPED_BLOCKS = 7;

/** Whether a laced screen changes colours on odd lines, so that one copper list cannot serve both fields. */
export function fieldsDiffer(screen: CodedScreen): boolean {
  const palettes = screen.linePalettes ?? [];
  return (
    fieldCount(screen.mode) === 2 &&
    palettes.some((palette, y) => Buffer.compare(palette, palettes[y & ~1]) !== 0)
  );
}

/** The registers that the copper must set for line `y`, which inherits from the line above it in its own field. */
export function registersChangedOn(screen: CodedScreen, y: number): number[] {
  const previous = Math.max(0, y - fieldCount(screen.mode));
  return changedRegisters(linePaletteAt(screen, previous), linePaletteAt(screen, y));
}

export function mostChangesInALine(screen: CodedScreen): number {
  return Math.max(0, ...(screen.linePalettes ?? []).map((_, y) => registersChangedOn(screen, y).length));
}

/**
 * The blocks that a centred picture needs on each side of a standard line. The chips can fetch only one more on the
 * right. A narrow picture needs fewer, and starting later gives the copper more time.
 */
export function extraBlocks(width: number, mode: AmigaMode): { left: number; right: number } {
  const extra = Math.ceil((width * STANDARD_BLOCKS) / screenSize(mode).width) - STANDARD_BLOCKS;
  const margin = Math.max(-MOST_SKIPPED_BLOCKS, Math.ceil(extra / 2));
  return extra > 0 ? { left: Math.max(1, extra - 1), right: 1 } : { left: margin, right: margin };
}

/** How many registers the copper can write between one line and the next. */
export function copperWrites({ mode, width, depth }: Pick<CodedScreen, 'mode' | 'width' | 'depth'>): number {
  if (mode.machine !== 'amiga') return 0;
  const { left, right } = extraBlocks(Math.min(width, screenSize(mode, true).width), mode);
  const isLight = mode.resolution === 'lores' && depth <= 6;
  const fetch = isLight ? 'lightFetch' : right > 0 ? 'fullOverscanFetch' : 'fullFetch';
  return COPPER_WRITES[fetch] - (left + Math.max(0, right)) * WRITES_PER_BLOCK;
}

/** Why the copper cannot keep up with a sliced screen, if it cannot. */
export function copperObstacle(screen: CodedScreen): string | undefined {
  const passes = screen.registerBits === 4 ? 1 : 2;
  const usesBanks = passes === 2 || (screen.encoding === 'indexed' && 2 ** screen.depth > BANK_SIZE);
  const lines = (screen.linePalettes ?? []).map((_, y) => {
    const registers = registersChangedOn(screen, y);
    // A 24-bit colour is written in two passes, and each pass must choose every bank that it writes to.
    const banks = usesBanks ? new Set(registers.map((register) => Math.floor(register / BANK_SIZE))).size : 0;
    return {
      changes: registers.length,
      budget: Math.max(0, Math.floor(copperWrites(screen) / passes) - banks),
    };
  });
  const [worst] = lines
    .filter(({ changes, budget }) => changes > budget)
    .sort((a, b) => b.changes - a.changes);
  return (
    worst && `it changes ${worst.changes} colours in one line, and the copper has time for ${worst.budget}`
  );
}
