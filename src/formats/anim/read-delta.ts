// Applies a DLTA chunk. write-delta.ts describes operation 5. Operation 7 has the same steps on columns of 2 or 4
// bytes, and keeps what they store in lists of their own, to which offsets 8 to 15 lead.
import { FormatError } from '../../runtime/errors';
import { planeRowBytes } from '../bitplanes';
import { ByteReader } from '../byte-reader';
import { type FrameHeader, Operation } from './header';
import type { PlaneLayout, Planes } from './planes';

const OTHER_OPERATIONS: Record<number, string> = {
  1: 'exclusive or',
  2: 'long deltas',
  3: 'short deltas',
  4: 'general deltas',
  6: 'stereo',
  8: 'word and long columns',
  74: "Eric Graham's J",
};

export function applyDelta(
  delta: Uint8Array,
  header: FrameHeader,
  planes: Planes,
  layout: PlaneLayout,
): void {
  const { operation, hasLongData } = header;
  if (operation !== Operation.byteColumns && operation !== Operation.wideColumns) {
    const name = operation in OTHER_OPERATIONS ? ` (${OTHER_OPERATIONS[operation]})` : '';
    throw new FormatError(`it uses operation ${operation}${name}; retroray reads 5 and 7`);
  }
  const readerAt = (offset: number): ByteReader => new ByteReader(delta.subarray(offset), 'its DLTA chunk');
  for (const [index, plane] of planes.entries()) {
    const offset = readerAt(index * 4).u32();
    if (offset === 0) continue;
    const steps = readerAt(offset);
    if (operation === Operation.byteColumns) changePlane(plane, layout, header, steps, steps, 1);
    else
      changePlane(
        plane,
        layout,
        header,
        steps,
        readerAt(readerAt(32 + index * 4).u32()),
        hasLongData ? 4 : 2,
      );
  }
}

function changePlane(
  plane: Uint8Array,
  { width }: PlaneLayout,
  { isExclusiveOr }: FrameHeader,
  steps: ByteReader,
  data: ByteReader,
  itemBytes: number,
): void {
  const rowBytes = planeRowBytes(width);
  const readItem = (): number => (itemBytes === 1 ? data.u8() : itemBytes === 2 ? data.u16() : data.u32());
  for (let column = 0; column < rowBytes; column += itemBytes) {
    // Half of a last long may lie beyond the row.
    const storedBytes = Math.min(itemBytes, rowBytes - column);
    let at = column;
    const store = (item: number): void => {
      if (at >= plane.length) throw new FormatError('its DLTA chunk is damaged: it draws below the picture');
      for (let i = 0; i < storedBytes; i++)
        plane[at + i] = (item >>> (8 * (itemBytes - 1 - i))) ^ (isExclusiveOr ? plane[at + i] : 0);
      at += rowBytes;
    };
    for (let count = steps.u8(); count > 0; count--) {
      const step = steps.u8();
      if (step >= 128) for (let rows = step - 128; rows > 0; rows--) store(readItem());
      else if (step > 0) at += step * rowBytes;
      else for (let rows = steps.u8(), item = readItem(); rows > 0; rows--) store(item);
    }
  }
}
