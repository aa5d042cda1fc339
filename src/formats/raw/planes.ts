// A screen's bitplanes in the order and layout that the chips fetch.
import { fieldCount } from '../../screen/mode';
import type { CodedScreen } from '../../screen/screen';
import { planeRowBytes, planeRowsOf } from '../bitplanes';

/** One whole plane after another, or a row of each plane for every line. */
export type PlaneLayout = 'planar' | 'interleaved';

export interface Bitplanes {
  data: Uint8Array;
  count: number;
  rowBytes: number;
  /** What takes a plane's pointer from the end of one row to the start of the field's next. */
  modulo: number;
}

/** HAM8's control bits are the top two in a file, but the hardware takes them from its first two planes. */
const HAM8_PLANE_ORDER = [6, 7, 0, 1, 2, 3, 4, 5];

export function bitplanesOf(screen: CodedScreen, layout: PlaneLayout): Bitplanes {
  const isHam8 = screen.encoding === 'ham' && screen.depth > 6;
  const planes = isHam8 ? HAM8_PLANE_ORDER : Array.from({ length: screen.depth }, (_, plane) => plane);
  const lines = Array.from({ length: screen.height }, (_, y) => y);
  const rowOf = planeRowsOf(screen);
  const rows =
    layout === 'interleaved'
      ? lines.flatMap((y) => planes.map((plane) => rowOf(y, plane)))
      : planes.flatMap((plane) => lines.map((y) => rowOf(y, plane)));
  const rowBytes = planeRowBytes(screen.width);
  const modulo =
    (layout === 'interleaved' ? planes.length : 1) * rowBytes * fieldCount(screen.mode) - rowBytes;
  return { data: Buffer.concat(rows), count: planes.length, rowBytes, modulo };
}
