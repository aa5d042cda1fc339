export type FileFormat = 'ilbm' | 'anim' | 'pict' | 'adf' | 'raw' | 'tmp' | 'part' | 'png' | 'ppm';

/** What retroray writes, by lower-case extension. */
export const FILE_FORMATS: ReadonlyMap<string, FileFormat> = new Map<string, FileFormat>([
  ['.ilbm', 'ilbm'],
  ['.iff', 'ilbm'],
  ['.lbm', 'ilbm'],
  ['.anim', 'anim'],
  ['.anm', 'anim'],
  ['.pict', 'pict'],
  ['.pct', 'pict'],
  ['.adf', 'adf'],
  ['.raw', 'raw'],
  ['.c', 'raw'],
  ['.s', 'raw'],
  ['.asm', 'raw'],
  ['.tmp', 'tmp'],
  ['.part', 'part'],
  ['.png', 'png'],
  ['.ppm', 'ppm'],
]);
