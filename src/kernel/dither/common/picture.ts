import { create } from '../../memory/arena';
import { COLOR_MASK, isSameColor } from './color';
import { Holds } from './holds';
import { createList, List } from './list';

/** Set on a source pixel that belongs to a 3x3 block of one colour. */
export const FLAT: u32 = 1 << 24;

@unmanaged
export class Picture {
  width!: i32;
  height!: i32;
  source!: List<u32>;
  /** The result so far. A line that is not encoded yet holds its source. */
  shown!: List<u32>;
  holds!: Holds | null;

  sourceLine(y: i32): List<u32> {
    return this.source.from(y * this.width);
  }

  shownLine(y: i32): List<u32> {
    return this.shown.from(y * this.width);
  }

  resetLine(y: i32): void {
    this.shownLine(y).copy(this.sourceLine(y), this.width);
  }

  /** Takes in a line of the RGB bytes that the host has left in `shown`. Lines come from the bottom up. */
  loadLine(y: i32): void {
    this.unpackLine(y);
    this.resetLine(y);
    if (y + 1 < this.height) this.markFlatBlocks(y + 1);
    if (y === 0) this.markFlatBlocks(0);
  }

  private unpackLine(y: i32): void {
    const bytes = changetype<usize>(this.shown) + <usize>(y * this.width) * 3;
    const line = this.sourceLine(y);
    for (let x = 0; x < this.width; x++) line.set(x, load<u32>(bytes + <usize>x * 3) & COLOR_MASK);
  }

  /** Marks the blocks that are centred on this line. */
  private markFlatBlocks(y: i32): void {
    const above = this.sourceLine(max(y - 1, 0));
    const line = this.sourceLine(y);
    const below = this.sourceLine(min(y + 1, this.height - 1));
    let flatColumns = 0;
    let runColor: u32 = 0;
    for (let x = 0; x < this.width; x++) {
      const color = line.at(x);
      if (!isSameColor(color, runColor)) flatColumns = 0;
      runColor = color;
      flatColumns = isSameColor(color, above.at(x)) && isSameColor(color, below.at(x)) ? flatColumns + 1 : 0;
      if (flatColumns < 3) continue;
      for (let column = x - 2; column <= x; column++) {
        above.set(column, color | FLAT);
        line.set(column, color | FLAT);
        below.set(column, color | FLAT);
      }
    }
  }
}

export function createPicture(mostPixels: i32): Picture {
  const picture = create<Picture>();
  picture.source = createList<u32>(mostPixels);
  picture.shown = createList<u32>(mostPixels);
  return picture;
}
