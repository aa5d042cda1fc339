// Light that scatters in a tube's glass: an exponential blur, run forward and back along each axis.

import { List } from '../dither/common/list';
import { add, mulAdd, splat, sub, TINY } from '../dither/common/vector';
import { create } from '../memory/arena';
import { Block } from './block';
import { map, mapLine } from './light-map';

const halo = create<Block>();

/** Moves `share` of the map's light into a halo. Each `kept` is the part of it that lasts to the next cell. */
export function addGlow(share: f32, keptAcross: f32, keptDown: f32): void {
  const count = map.columns * map.lines;
  const light = mapLine(0);
  const blurred = changetype<List<v128>>(halo.reserve(<usize>count * sizeof<v128>()));
  for (let i = 0; i < count; i++) blurred.set(i, add(light.at(i), splat(TINY)));

  for (let line = 0; line < map.lines; line++) blurAcross(blurred.from(line * map.columns), keptAcross);
  for (let line = 1; line < map.lines; line++) blendLine(blurred, line, line - 1, keptDown);
  for (let line = map.lines - 2; line >= 0; line--) blendLine(blurred, line, line + 1, keptDown);
  blend(light, blurred, count, share);
}

function blurAcross(cells: List<v128>, kept: f32): void {
  const columns = map.columns;
  let carried = cells.at(0);
  for (let x = 0; x < columns; x++) {
    carried = mix(cells.at(x), carried, kept);
    cells.set(x, carried);
  }
  for (let x = columns - 1; x >= 0; x--) {
    carried = mix(cells.at(x), carried, kept);
    cells.set(x, carried);
  }
}

function blendLine(cells: List<v128>, line: i32, neighbour: i32, share: f32): void {
  blend(cells.from(line * map.columns), cells.from(neighbour * map.columns), map.columns, share);
}

function blend(target: List<v128>, other: List<v128>, count: i32, share: f32): void {
  for (let i = 0; i < count; i++) target.set(i, mix(target.at(i), other.at(i), share));
}

function mix(from: v128, to: v128, share: f32): v128 {
  return mulAdd(sub(to, from), splat(share), from);
}
