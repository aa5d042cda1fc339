// Finds out whether a screen can show pictures exactly, and with which registers.

import type { Framebuffer } from '../picture/framebuffer';
import { halfBright } from '../screen/encodings';
import { BLACK, type Color, channelsOf, colorAt, isRgb12, luminanceOf } from './color';
import type { Target } from './target';

/** The colour of each register, where it is settled. */
export type Slots = (Color | undefined)[];

export function fitsRegister(color: Color, { registerBits }: Target): boolean {
  return registerBits === 8 || isRgb12(color);
}

/** The colours that pixels can get from a register. */
function colorsFrom(color: Color, { encoding, registerBits }: Target): Color[] {
  if (encoding !== 'ehb') return [color];
  const twin = channelsOf(color).map((byte) => halfBright(byte, registerBits));
  return [color, colorAt(twin, 0)];
}

export function usableColors(slots: Slots, target: Target): Set<Color> {
  return new Set(
    slots.flatMap((color, index) =>
      color === undefined || target.reserved.has(index) ? [] : colorsFrom(color, target),
    ),
  );
}

/** Whether a HAM modify can turn one colour into the other. */
function isOneModify(from: Color, to: Color, { encoding, keptBits }: Target): boolean {
  if (encoding !== 'ham') return false;
  for (let shift = 0; shift < 24; shift += 8) {
    if (((from ^ to) & ~(255 << shift)) !== 0) continue;
    if (keptBits > 0 ? (((from ^ to) >> shift) & keptBits) === 0 : ((to >> shift) & 255) % 17 === 0)
      return true;
  }
  return false;
}

/** What some lines need from the registers. */
export interface Needs {
  /** Colours that must be loaded from a register. */
  loaded: Set<Color>;
  /** The first colour of each line, which HAM may also reach from register 0. */
  leading: Set<Color>;
}

/** Gives up, and returns nothing, as soon as the needs are plainly too many. */
export function needsOf(pictures: Iterable<Framebuffer>, target: Target): Needs | undefined {
  const needs: Needs = { loaded: new Set(), leading: new Set() };
  for (const { width, height, rgb } of pictures) {
    for (let y = 0; y < height; y++) {
      let held = colorAt(rgb, y * width);
      needs.leading.add(held);
      for (let x = 1; x < width; x++) {
        const color = colorAt(rgb, y * width + x);
        // Even to hold its colour, a HAM pixel must load or modify.
        if (target.encoding === 'ham' ? !isOneModify(held, color, target) : color !== held)
          needs.loaded.add(color);
        held = color;
      }
      if (needs.loaded.size > 2 * target.registerCount || needs.leading.size > 512) return undefined;
    }
  }
  return needs;
}

/** All the colours to be loaded, when register 0 holds `border`. */
export function loadsFor({ loaded, leading }: Needs, border: Color, target: Target): Set<Color> {
  return new Set([...loaded, ...[...leading].filter((color) => !isOneModify(border, color, target))]);
}

/** Puts the colours that are missing into empty slots, if there is room. */
export function fillSlots(slots: Slots, colors: Iterable<Color>, target: Target): Slots | undefined {
  const filled = [...slots];
  const present = usableColors(slots, target);
  // Brightest first, since in EHB a bright colour brings a darker one along.
  for (const color of [...colors].sort((a, b) => luminanceOf(b) - luminanceOf(a))) {
    if (present.has(color)) continue;
    const empty = filled.indexOf(undefined);
    if (empty < 0 || !fitsRegister(color, target)) return undefined;
    filled[empty] = color;
    for (const shown of colorsFrom(color, target)) present.add(shown);
  }
  return filled;
}

/** The ways to settle register 0 of a HAM screen that could help: a needed colour, or one near many line starts. */
export function* borderChoices(slots: Slots, { loaded, leading }: Needs, target: Target): Generator<Slots> {
  if (target.encoding !== 'ham' || slots[0] !== undefined) {
    yield slots;
    return;
  }
  const choices = new Set([BLACK, ...loaded, ...leading]);
  for (const color of [...leading].filter((color) => !loaded.has(color)).slice(0, 4)) {
    for (const other of leading) {
      for (const mask of [0xff, 0xff00, 0xff0000]) choices.add((color & ~mask) | (other & mask));
    }
  }
  for (const border of choices) if (fitsRegister(border, target)) yield slots.with(0, border);
}

/** Completes `slots` so that the screen meets the needs, if that can be done. */
export function exactSlots(needs: Needs, slots: Slots, target: Target): Slots | undefined {
  for (const choice of borderChoices(slots, needs, target)) {
    const filled = fillSlots(choice, loadsFor(needs, choice[0] ?? BLACK, target), target);
    if (filled) return filled;
  }
  return undefined;
}

export function showsExactly(picture: Framebuffer, palette: Slots, target: Target): boolean {
  const needs = needsOf([picture], target);
  return needs !== undefined && exactSlots(needs, palette, target) !== undefined;
}

export function fitsLevels({ rgb }: Framebuffer, levels: Uint8Array): boolean {
  const isLevel = new Set(levels);
  return rgb.every((byte) => isLevel.has(byte));
}
