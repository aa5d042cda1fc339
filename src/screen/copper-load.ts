import { screenSize } from './mode';
import { changedRegisters, linePaletteAt } from './registers';
import type { CodedScreen } from './screen';

/** Register writes that land between two lines: of a lores screen of standard width, and of any other. */
const COPPER_WRITES = { standardLores: 16, other: 7 };

/** The picture lines between one line of a field and the next. */
export function fieldStep({ mode }: CodedScreen): number {
  return mode.machine === 'amiga' && mode.laced ? 2 : 1;
}

/** Whether a laced screen changes colours on odd lines, so that one copper list cannot serve both fields. */
export function fieldsDiffer(screen: CodedScreen): boolean {
  const palettes = screen.linePalettes ?? [];
  return (
    fieldStep(screen) === 2 && palettes.some((palette, y) => Buffer.compare(palette, palettes[y & ~1]) !== 0)
  );
}

/** The registers that the copper must set for line `y`, which inherits from the line above it in its own field. */
export function registersChangedOn(screen: CodedScreen, y: number): number[] {
  const previous = Math.max(0, y - fieldStep(screen));
  return changedRegisters(linePaletteAt(screen, previous), linePaletteAt(screen, y));
}

export function mostChangesInALine(screen: CodedScreen): number {
  return Math.max(0, ...(screen.linePalettes ?? []).map((_, y) => registersChangedOn(screen, y).length));
}

/** Why the copper cannot keep up with a sliced screen, if it cannot. */
export function copperObstacle(screen: CodedScreen): string | undefined {
  const { mode, width, registerBits } = screen;
  const isStandardLores =
    mode.machine === 'amiga' && mode.resolution === 'lores' && width <= screenSize(mode).width;
  const writes = isStandardLores ? COPPER_WRITES.standardLores : COPPER_WRITES.other;
  // A 24-bit colour takes two writes, and the line two more to choose the high and the low nibbles.
  const budget = registerBits === 4 ? writes : (writes - 2) >> 1;
  const changes = mostChangesInALine(screen);
  return changes > budget
    ? `it changes ${changes} colours in one line, and the copper has time for ${budget}`
    : undefined;
}
