import type { Framebuffer } from '../picture/framebuffer';
import { BLACK, type Color, channelsOf, colorsFromBytes, luminanceOf, WHITE } from './color';
import { exactSlots, needsOf, type Slots } from './exact-fit';
import { seenColor, seenFromStored, storedPalette } from './gamma';
import type { Progress } from './options';
import { searchPalette } from './palette-search';
import type { Target } from './target';
import type { Workspace } from './workspace';

/** A Mac's first and last colours become white and black if no channel moves by more than this. */
const MAC_END_SNAP = 12;

/** The registers that are settled before any picture is seen: with the machine's customs, then without. */
export function startingSlots(target: Target): [customary: Slots, bare: Slots] {
  const bare = Array.from({ length: target.registerCount }, (_, index) => {
    const stored = target.given.get(index);
    return stored === undefined ? undefined : seenColor(stored, target);
  });
  return [bare.map((color, index) => target.customary.get(index) ?? color), bare];
}

/** One palette for all the pictures, as its colours look. */
export function choosePalette(
  workspace: Workspace,
  pictures: Iterable<Framebuffer>,
  progress: Progress,
): Color[] {
  const { target } = workspace;
  const [customary, bare] = startingSlots(target);
  const needs = needsOf(pictures, target);
  for (const slots of [customary, bare]) {
    const exact = needs && exactSlots(needs, slots, target);
    if (!exact) continue;
    // A HAM line may depend on the very colour in register 0.
    const settled = target.encoding === 'ham' ? slots.with(0, exact[0]) : slots;
    return inMachineOrder(
      exact.map((color) => color ?? BLACK),
      settled,
      target,
    );
  }
  if (customary.every((color) => color !== undefined)) return customary;

  const palette = inMachineOrder(searchPalette(workspace, pictures, customary, progress), customary, target);
  if (target.isMac) snapMacEnds(palette, customary);
  return colorsFromBytes(seenFromStored(storedPalette(palette, target), target));
}

/** Sorts the colours that were not settled: from dark to light on an Amiga, from light to dark on a Mac. */
function inMachineOrder(palette: readonly Color[], settled: Slots, { isMac }: Target): Color[] {
  const movable = palette.filter((_, index) => settled[index] === undefined);
  movable.sort((a, b) => (luminanceOf(a) - luminanceOf(b)) * (isMac ? -1 : 1));
  let next = 0;
  return settled.map((color) => color ?? movable[next++]);
}

function snapMacEnds(palette: Color[], settled: Slots): void {
  for (const [index, end] of [
    [0, WHITE],
    [palette.length - 1, BLACK],
  ]) {
    const isClose = channelsOf(palette[index] ^ end).every((distance) => distance <= MAC_END_SNAP);
    if (isClose && settled[index] === undefined) palette[index] = end;
  }
}
