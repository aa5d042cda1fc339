// The picture in linear light, inside a margin of its border colour. A cell is one pixel, or several of a
// picture that is larger than the window.

import { createList, List } from '../dither/common/list';
import { add, mul, splat, vector } from '../dither/common/vector';
import { create } from '../memory/arena';
import { Block } from './block';

@unmanaged
class LightMap {
  pictureWidth: i32 = 0;
  pictureHeight: i32 = 0;
  cellWidth: i32 = 0;
  cellHeight: i32 = 0;
  margin: i32 = 0;
  /** In cells, with the margins. */
  columns: i32 = 0;
  lines: i32 = 0;
}

export const map = create<LightMap>();
const cells = create<Block>();
const picture = create<Block>();
const borders = create<Block>();
const lightOfByte = createList<f32>(256);

export function mapLine(line: i32): List<v128> {
  return changetype<List<v128>>(cells.address).from(line * map.columns);
}

/** For the host to fill: the light of each byte. */
export function lightTable(): usize {
  return changetype<usize>(lightOfByte);
}

export function shapeMap(width: i32, height: i32, cellWidth: i32, cellHeight: i32, margin: i32): void {
  map.pictureWidth = width;
  map.pictureHeight = height;
  map.cellWidth = cellWidth;
  map.cellHeight = cellHeight;
  map.margin = margin;
  map.columns = (width + cellWidth - 1) / cellWidth + 2 * margin;
  map.lines = (height + cellHeight - 1) / cellHeight + 2 * margin;
  cells.reserve(<usize>(map.columns * map.lines) * sizeof<v128>());
}

/** For the host to fill: red, green and blue bytes. */
export function pictureBytes(): usize {
  return picture.reserve(<usize>(map.pictureWidth * map.pictureHeight) * 3);
}

/** For the host to fill: the border's colour on each line of the picture. */
export function borderBytes(): usize {
  return borders.reserve(<usize>map.pictureHeight * 3);
}

export function loadMapLine(line: i32): void {
  const top = (line - map.margin) * map.cellHeight;
  const border = lightAt(borders.address, max(0, min(top, map.pictureHeight - 1)));
  const target = mapLine(line);
  for (let column = 0; column < map.columns; column++) target.set(column, border);
  if (top < 0 || top >= map.pictureHeight) return;

  const inside = target.from(map.margin);
  const width = map.pictureWidth;
  if (map.cellWidth === 1 && map.cellHeight === 1) {
    for (let x = 0; x < width; x++) inside.set(x, lightAt(picture.address, top * width + x));
  } else {
    for (let x = 0; x < width; x += map.cellWidth) inside.set(x / map.cellWidth, meanOfCell(x, top));
  }
}

function meanOfCell(left: i32, top: i32): v128 {
  const right = min(left + map.cellWidth, map.pictureWidth);
  const bottom = min(top + map.cellHeight, map.pictureHeight);
  let sum = splat(0);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) sum = add(sum, lightAt(picture.address, y * map.pictureWidth + x));
  }
  return mul(sum, splat(1 / <f32>((right - left) * (bottom - top))));
}

function lightAt(rgb: usize, index: i32): v128 {
  const bytes = changetype<List<u8>>(rgb).from(index * 3);
  return vector(lightOfByte.at(bytes.at(0)), lightOfByte.at(bytes.at(1)), lightOfByte.at(bytes.at(2)));
}
