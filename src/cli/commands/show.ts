import { decodePicture } from '../../formats/decode-picture';
import type { Framebuffer } from '../../picture/framebuffer';
import { OptionError } from '../../runtime/errors';
import type { Screen } from '../../screen/screen';
import { findInput, type InputFile, readInput } from '../input/file';
import { kindOf, SCREEN_EXTENSIONS, STRIP_EXTENSIONS } from '../input/kind';
import { concerning, sayAbout } from '../messages';
import type { Options } from '../options/options';
import { decodeStripFile, mergeStrips, tracedMode } from '../sources/strips';
import { showPicture } from '../window';

/** DBW_Render's DISPLAY: each file in turn, until a click. */
export async function show(names: string[], options: Options): Promise<void> {
  const paths = names.map((name) => findInput(name, [...SCREEN_EXTENSIONS, ...STRIP_EXTENSIONS]));
  for (const path of paths) await showFile(await readInput(path), options);
}

export async function showFile(input: InputFile, options: Options): Promise<void> {
  await showPicture(await shownForm(input), input.path, options);
}

async function shownForm(input: InputFile): Promise<Screen | Framebuffer> {
  const { path, bytes } = input;
  const { kind } = kindOf(input);
  if (kind === 'scene') throw new OptionError(`${path} is a scene: leave out 'show' to trace it`);
  if (kind === 'picture') {
    const decoded = await concerning(path, () =>
      decodePicture(bytes, { fileName: path, notify: sayAbout(path) }),
    );
    return 'screen' in decoded ? decoded.screen : decoded.picture;
  }
  const file = await decodeStripFile(input);
  const { picture } = await mergeStrips([file], {}, 'tmp');
  const mode = tracedMode(picture, file.record);
  return mode.machine === 'amiga' ? { ...picture, mode, encoding: 'direct', depth: 24 } : picture;
}
