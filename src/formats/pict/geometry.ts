// QuickDraw's rectangles and regions. A region is a u16 size, a bounding rectangle and, unless it is just that
// rectangle, lines of y, x values and $7FFF. Each point inverts everything below it and to its right.
import type { Size } from '../../picture/framebuffer';
import { ByteReader } from '../byte-reader';

export interface Rect {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Region {
  bounds: Rect;
  inversions: { y: number; xs: number[] }[];
}

const END_MARK = 0x7fff;

export function readRect(reader: ByteReader): Rect {
  return { top: reader.s16(), left: reader.s16(), bottom: reader.s16(), right: reader.s16() };
}

export function sizeOf({ top, left, bottom, right }: Rect): Size {
  return { width: right - left, height: bottom - top };
}

export function isEmpty({ top, left, bottom, right }: Rect): boolean {
  return right <= left || bottom <= top;
}

export function intersect(a: Rect, b: Rect): Rect {
  return {
    top: Math.max(a.top, b.top),
    left: Math.max(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.min(a.right, b.right),
  };
}

export function readRegion(reader: ByteReader): Region {
  const data = new ByteReader(reader.bytes(reader.u16() - 2), 'a region in the PICT');
  const region: Region = { bounds: readRect(data), inversions: [] };
  while (data.remaining > 0) {
    const y = data.s16();
    if (y === END_MARK) break;
    const xs: number[] = [];
    for (let x = data.s16(); x !== END_MARK; x = data.s16()) xs.push(x);
    region.inversions.push({ y, xs });
  }
  return region;
}

/** For each line of `area` in turn, 1 for its pixels that are in the region. `area` lies within the region's bounds. */
export function* regionRows({ inversions }: Region, area: Rect): Generator<Uint8Array, never> {
  const edges = new Uint8Array(sizeOf(area).width);
  const inside = new Uint8Array(edges.length).fill(inversions.length === 0 ? 1 : 0);
  for (let y = area.top, next = 0; ; y++) {
    const first = next;
    for (; next < inversions.length && inversions[next].y <= y; next++) {
      for (const x of inversions[next].xs) if (x < area.right) edges[Math.max(0, x - area.left)] ^= 1;
    }
    if (next > first)
      for (let x = 0; x < edges.length; x++) inside[x] = edges[x] ^ (x > 0 ? inside[x - 1] : 0);
    yield inside;
  }
}
