// The palettes of a sliced screen, one for each slice of one or two lines.
import type { Framebuffer } from '../picture/framebuffer';
import { startingSlots } from './choose-palette';
import { BLACK, type Color } from './color';
import { EFFORT } from './effort';
import {
  borderChoices,
  fitsRegister,
  loadsFor,
  type Needs,
  needsOf,
  type Slots,
  usableColors,
} from './exact-fit';
import type { Progress } from './options';
import { channelWeights } from './palette-search';
import { Samples } from './sampling';
import type { Target } from './target';
import type { Workspace } from './workspace';

type Slices = NonNullable<Target['slices']>;

function isChangeable(index: number, target: Target): boolean {
  return index > 0 && !target.given.has(index);
}

/** Improves each slice's palette from the one above, the first from `start`. */
export function searchSlices(
  workspace: Workspace,
  picture: Framebuffer,
  start: readonly Color[],
  { lines, mostChanges }: Slices,
  progress: Progress,
): Color[][] {
  const { kernel, target } = workspace;
  const { width, height } = picture;
  if (!start.some((_, index) => isChangeable(index, target))) return [[...start]];
  const registers = workspace.newRegisters(start, (index) => isChangeable(index, target));
  const search = kernel.newLineSearch(workspace.newGamut('bytes', registers), width, EFFORT.sliceBeam);
  const hamFit = kernel.newHamFit(search, width, workspace.newTriple(channelWeights(target)));
  const samples = new Samples(workspace, width * lines, width * lines);
  const fit = kernel.newSliceFit(hamFit, samples.handle, width);
  const palettes: Color[][] = [];
  samples.add(picture, (y) => {
    if ((y + 1) % lines !== 0 && y + 1 < height) return;
    kernel.fitSlice(fit, EFFORT.sliceTrials, palettes.length === 0 ? start.length : mostChanges);
    palettes.push([...workspace.colorsOf(registers)]);
    progress((y + 1) / height);
  });
  return palettes;
}

/** Palettes that show the picture exactly, if there are any. */
export function exactSlices(
  picture: Framebuffer,
  target: Target,
  slices: Slices,
  border?: Color,
): Color[][] | undefined {
  const needs: Needs[] = [];
  for (let y = 0; y < picture.height; y += slices.lines) {
    const height = Math.min(slices.lines, picture.height - y);
    const sliceNeeds = needsOf(
      [{ width: picture.width, height, rgb: picture.rgb.subarray(y * picture.width * 3) }],
      target,
    );
    if (!sliceNeeds || ![...sliceNeeds.loaded].every((color) => fitsRegister(color, target)))
      return undefined;
    needs.push(sliceNeeds);
  }
  const fullest = needs.reduce((a, b) => (b.loaded.size > a.loaded.size ? b : a));
  for (const slots of startingSlots(target)) {
    for (const choice of borderChoices(
      border === undefined ? slots : slots.with(0, border),
      fullest,
      target,
    )) {
      const loads = needs.map((sliceNeeds) => loadsFor(sliceNeeds, choice[0] ?? BLACK, target));
      const palettes = scheduleLoads(loads, choice, target, slices.mostChanges);
      if (palettes) return palettes;
    }
  }
  return undefined;
}

/** Each slice spends its changes on the colours that are needed soonest, in place of those needed latest. */
function scheduleLoads(
  loads: Set<Color>[],
  start: Slots,
  target: Target,
  mostChanges: number,
): Color[][] | undefined {
  const changeable = [...start.keys()].filter((index) => isChangeable(index, target));
  const lasting = usableColors(start, target);
  const palette = start.map((color) => color ?? BLACK);
  const palettes: Color[][] = [];
  for (const [slice, needed] of loads.entries()) {
    const upcoming = new Set(loads.slice(slice, slice + changeable.length).flatMap((colors) => [...colors]));
    const wanted = [...upcoming]
      .filter((color) => !lasting.has(color) && fitsRegister(color, target))
      .slice(0, changeable.length);
    const missing = wanted.filter((color) => !changeable.some((index) => palette[index] === color));
    const spare = changeable.filter(
      (index) =>
        !wanted.includes(palette[index]) ||
        changeable.some((other) => other < index && palette[other] === palette[index]),
    );
    for (const [order, color] of missing.slice(0, slice === 0 ? undefined : mostChanges).entries())
      palette[spare[order]] = color;
    const present = usableColors(palette, target);
    if (![...needed].every((color) => present.has(color))) return undefined;
    palettes.push([...palette]);
  }
  return palettes;
}
