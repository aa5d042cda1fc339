// The DLTA chunk of operation 5: 16 u32 offsets, of which the first 8 lead to the planes, or are 0 where a plane is
// unchanged. A plane is its byte columns, each a u8 count of these:
//   1-127            skip so many rows
//   0, count, byte   store the byte in `count` rows
//   128 + n, bytes   store n bytes, downwards
import { planeRowBytes } from '../bitplanes';
import { longs } from '../fields';
import { chunk } from '../iff';
import type { PlaneLayout, Planes } from './planes';

const OFFSETS = 16;
const MOST_STEPS = 255;
const LONGEST_RUN = 255;
const LONGEST_STRETCH = 127;
const LITERAL = 128;

/** What a column of nothing but literals can cover. */
export const MAX_HEIGHT = MOST_STEPS * LONGEST_STRETCH;

export function deltaChunk(before: Planes, after: Planes, layout: PlaneLayout): Uint8Array {
  const lists = after.map((plane, index) => encodePlane(before[index], plane, layout));
  const offsets = new Array<number>(OFFSETS).fill(0);
  let offset = OFFSETS * 4;
  for (const [index, list] of lists.entries()) {
    if (list.length > 0) offsets[index] = offset;
    offset += list.length;
  }
  // Some players do not skip the pad byte after a chunk of odd length.
  return chunk('DLTA', [longs(...offsets), ...lists, new Uint8Array(offset & 1)]);
}

function encodePlane(before: Uint8Array, after: Uint8Array, { width, height }: PlaneLayout): Uint8Array {
  if (Buffer.compare(before, after) === 0) return new Uint8Array();
  const rowBytes = planeRowBytes(width);
  const [old, wanted] = [new Uint8Array(height), new Uint8Array(height)];
  const list: number[] = [];
  for (let column = 0; column < rowBytes; column++) {
    for (let y = 0; y < height; y++) {
      old[y] = before[y * rowBytes + column];
      wanted[y] = after[y * rowBytes + column];
    }
    // A tall, dithered column can need too many steps. It then gets fewer, longer literals.
    const start = list.length;
    for (let leastGain = 1; !encodeColumn(old, wanted, leastGain, list); leastGain *= 2) list.length = start;
  }
  return Uint8Array.from(list);
}

/** A skip or a run breaks a literal only if that saves `leastGain` bytes. Returns false if the steps are too many. */
function encodeColumn(old: Uint8Array, wanted: Uint8Array, leastGain: number, list: number[]): boolean {
  let end = wanted.length;
  while (end > 0 && old[end - 1] === wanted[end - 1]) end--;
  const countAt = list.push(0) - 1;
  let literalAt = -1;
  for (let y = 0; y < end; ) {
    let [skip, run] = [0, 1];
    while (skip < LONGEST_STRETCH && old[y + skip] === wanted[y + skip]) skip++;
    while (run < LONGEST_RUN && y + run < end && wanted[y + run] === wanted[y]) run++;
    const isInLiteral = literalAt >= 0 && list[literalAt] < LITERAL + LONGEST_STRETCH;
    const needed = leastGain - 1 + (isInLiteral ? 2 : 0);
    if (skip > needed && skip + 2 >= run) {
      list.push(skip);
      y += skip;
      literalAt = -1;
    } else if (run > needed + 2) {
      list.push(0, run, wanted[y]);
      y += run;
      literalAt = -1;
    } else if (isInLiteral) {
      list[literalAt]++;
      list.push(wanted[y++]);
      continue;
    } else {
      literalAt = list.push(LITERAL + 1, wanted[y++]) - 2;
    }
    if (++list[countAt] > MOST_STEPS) return false;
  }
  return true;
}
