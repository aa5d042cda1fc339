import { extname } from 'node:path';
import type { Framebuffer } from '../picture/framebuffer';
import { OptionError } from '../runtime/errors';
import { withFile } from '../runtime/source';
import { writeWhole } from '../runtime/whole-file';
import type { Screen } from '../screen/screen';
import { type EncodeOptions, encodePictureFiles, encodeScreenFiles } from './encode-files';
import { FILE_FORMATS, type FileFormat } from './file-format';

const UNFOLDED_FORMATS: FileFormat[] = ['png', 'ppm', 'tmp'];

export async function saveFiles(
  path: string,
  picture: Screen | Framebuffer,
  options: EncodeOptions,
): Promise<string[]> {
  const stills = new Map([...FILE_FORMATS].filter(([, format]) => format !== 'anim' && format !== 'part'));
  const format = options.macbinary ? 'pict' : stills.get(extname(path).toLowerCase());
  if (!format) throw new OptionError(`${path}: the extension must be one of ${[...stills.keys()].join(' ')}`);
  const isScreen = 'encoding' in Object(picture);
  if (!isScreen && !('rgb' in Object(picture)))
    throw new OptionError(`${path}: only a screen, or the picture of a rendering, can be saved`);
  if (!isScreen && !UNFOLDED_FORMATS.includes(format))
    throw new OptionError(`${path}: this format holds a screen, which quantize() makes of a picture`);
  const target = { ...options, path, format };
  const files =
    'encoding' in picture ? encodeScreenFiles(picture, target) : encodePictureFiles({ picture }, target);
  for (const file of files) await withFile(file.path, async () => writeWhole(file.path, file.bytes));
  return files.map((file) => file.path);
}
