import { create } from '../../memory/arena';
import { COLOR_MASK, Curve, codeOf } from '../common/color';
import { List } from '../common/list';
import { FLAT } from '../common/picture';
import { Registers } from '../common/registers';
import { ColorTable, createColorTable } from './color-table';
import { Bracket, createLevels, Levels } from './levels';

/** What a screen lets a pixel be. Indexed screens have registers, direct ones levels, and HAM has both. */
@unmanaged
export class Gamut {
  curve!: Curve;
  registers!: Registers;
  table!: ColorTable;
  levels!: Levels;
  isHam!: bool;
  isDirect!: bool;
  bracket!: Bracket;
  private lastAsked!: u32;
  private lastAnswer!: bool;

  /** Call after the registers change. */
  refresh(): void {
    this.table.load(this.registers);
    this.lastAsked = 0;
  }

  /** Whether a source pixel is part of a flat area that the screen can show as it is. Dither keeps out of those. */
  @inline
  isClean(pixel: u32): bool {
    if (!(pixel & FLAT)) return false;
    if (pixel !== this.lastAsked) {
      this.lastAsked = pixel;
      // Which levels HAM8 can reach depends on the low bits that it holds.
      const isOnLevels = this.levels.keptBits === 0 && this.levels.has(pixel);
      this.lastAnswer = isOnLevels || (!this.isDirect && this.table.has(pixel));
    }
    return this.lastAnswer;
  }

  /** Whether a pixel's code gives its colour when it comes after `left`. */
  canFollow(left: u32, pixel: u32): bool {
    const keptBits = this.levels.keptBits;
    const control = codeOf(pixel) >> (keptBits === 0 ? 4 : 6);
    if (!this.isHam || control === 0) return true;
    // Controls 1, 2 and 3 modify blue, red and green.
    const modified: u32 = (255 & ~keptBits) << (8 * ((control + 1) % 3));
    return ((left ^ pixel) & COLOR_MASK & ~modified) === 0;
  }

  /** Fills the table with the eight colours around `wanted` that the levels make. */
  loadCorners(wanted: v128): void {
    const bracket = this.bracket;
    this.levels.bracket(wanted, 0, bracket);
    this.table.count = 0;
    for (let corner = 0; corner < 8; corner++) {
      const red = i32x4.extract_lane(corner & 1 ? bracket.highBits : bracket.lowBits, 0);
      const green = i32x4.extract_lane(corner & 2 ? bracket.highBits : bracket.lowBits, 1);
      // Half of the corners are swapped, so that close ones fall in different lanes.
      const blue = i32x4.extract_lane(popcnt(corner) & 1 ? bracket.highBits : bracket.lowBits, 2);
      this.table.add((red | green | blue) & COLOR_MASK);
    }
  }
}

export function createGamut(
  curve: Curve,
  registers: Registers,
  levelBytes: List<u8>,
  levelCount: i32,
  keptBits: i32,
): Gamut {
  const gamut = create<Gamut>();
  gamut.curve = curve;
  gamut.registers = registers;
  gamut.table = createColorTable(curve);
  gamut.levels = createLevels(curve, levelBytes, levelCount, keptBits);
  gamut.isHam = levelCount > 0 && registers.count > 0;
  gamut.isDirect = registers.count === 0;
  gamut.bracket = create<Bracket>();
  return gamut;
}
