import type { CodedScreen } from '../../screen/screen';
import { mergePlaneRow, planeRowBytes, planeRowsOf } from '../bitplanes';

export type PlaneLayout = Pick<CodedScreen, 'width' | 'height' | 'depth'>;

/** A screen's bitplanes, each with its rows from the top down. */
export type Planes = Uint8Array[];

export function planesOf(screen: CodedScreen): Planes {
  const rowBytes = planeRowBytes(screen.width);
  const rowOf = planeRowsOf(screen);
  return Array.from({ length: screen.depth }, (_, index) => {
    const plane = new Uint8Array(rowBytes * screen.height);
    for (let y = 0; y < screen.height; y++) plane.set(rowOf(y, index), y * rowBytes);
    return plane;
  });
}

export function codesOf(planes: Planes, { width, height }: PlaneLayout): Uint8Array {
  const rowBytes = planeRowBytes(width);
  const codes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const line = codes.subarray(y * width, (y + 1) * width);
    for (const [index, plane] of planes.entries())
      mergePlaneRow(plane.subarray(y * rowBytes), index, line, 1);
  }
  return codes;
}

export function copyOf(planes: Planes): Planes {
  return planes.map((plane) => plane.slice());
}
