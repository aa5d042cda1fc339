// The ways in which different Amigas can show one picture.
import { AMIGAS, type Chipset, chipsetForLayout, requiredChipset } from '../../screen/chipset';
import { fieldCount, screenSize } from '../../screen/mode';
import { linePaletteAt } from '../../screen/registers';
import { visibleLines } from '../raw/beam';
import type { AmigaScreen } from './canvas';

export interface Display {
  chips: Chipset[];
  /** The canvas, in the video standard and with the colour registers that this display uses. */
  screen: AmigaScreen;
}

/** The picture's own standard comes first, since only there are its shapes true. */
export function displaysFor(canvas: AmigaScreen): Display[] {
  const own = canvas.mode.standard;
  return ([own, own === 'pal' ? 'ntsc' : 'pal'] as const)
    .filter((standard) => canvas.height / fieldCount(canvas.mode) <= visibleLines(standard))
    .flatMap((standard) => displaysByChipset({ ...canvas, mode: { ...canvas.mode, standard } }));
}

/** The least machine that has one of these displays, for the one that has none. */
export function neededMachine(displays: Display[]): string {
  const suits = (chipset: Chipset): boolean => displays.some(({ chips }) => chips.includes(chipset));
  if (suits('ocs')) return 'a PAL Amiga, or one that can switch to PAL';
  return AMIGAS[suits('ecs') ? 'ecs' : 'aga'];
}

function displaysByChipset(screen: AmigaScreen): Display[] {
  if (requiredChipset(screen) === 'ocs') return [{ chips: ['ocs', 'ecs', 'aga'], screen }];
  const aga: Display = { chips: ['aga'], screen };
  const oldest = chipsetForLayout(screen);
  if (oldest === 'ocs') return [aga, { chips: ['ocs', 'ecs'], screen: { ...screen, registerBits: 4 } }];
  // In super-hires ECS cannot fetch to the right of a standard line, nor rewrite its paired registers in time.
  const suitsEcs = oldest === 'ecs' && screen.width <= screenSize(screen.mode).width && !screen.linePalettes;
  return suitsEcs ? [aga, { chips: ['ecs'], screen: withPairedRegisters(screen) }] : [aga];
}

/**
 * ECS looks up two super-hires pixels at once, in one of 16 registers. The top two bits of each channel go to the
 * first pixel and the other two to the second (Amiga Hardware Reference Manual, appendix C).
 */
function withPairedRegisters(screen: AmigaScreen): AmigaScreen {
  const paired = { ...screen, depth: 4, registerBits: 4 } as const;
  const colors = linePaletteAt(paired, 0);
  const palette = colors.map((_, at) => {
    const register = Math.floor(at / 3);
    const level = (index: number): number => colors[index * 3 + (at % 3)] >> 6;
    return ((level(register & 3) << 2) | level(register >> 2)) * 17;
  });
  return { ...paired, palette };
}
