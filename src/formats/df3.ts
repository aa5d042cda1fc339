// POV-Ray's density files: three big-endian words give the size, and then each voxel has one, two or four big-endian
// bytes, with x changing fastest. Only the file's length tells which.
import { FormatError } from '../runtime/errors';
import type { Voxels } from '../scene/layered/image';
import { asBuffer, ByteReader } from './byte-reader';

export function decodeDf3(file: Uint8Array): Voxels {
  const header = new ByteReader(file, 'the density file');
  const size = [header.u16(), header.u16(), header.u16()] as const;
  const count = size[0] * size[1] * size[2];
  const width = header.remaining / count;
  if (![1, 2, 4].includes(width))
    throw new FormatError(`the density file's length does not fit its size of ${size.join('x')}`);
  const body = asBuffer(file).subarray(header.offset);
  const values = new Float32Array(count);
  const full = 256 ** width - 1;
  for (let i = 0; i < count; i++) values[i] = body.readUIntBE(i * width, width) / full;
  return { size, values };
}
