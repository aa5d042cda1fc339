import { basename } from 'node:path';
import { detectPictureFormat } from '../../api/formats';
import type { Exhibit, Showable } from '../../api/window';
import { decodeAnim, OptionError } from '../../index';
import { findInputs, type InputFile, readInput } from '../input/file';
import { kindOf, SCREEN_EXTENSIONS, STRIP_EXTENSIONS } from '../input/kind';
import { concerning, eachThatWorks, sayAbout } from '../messages';
import type { Options } from '../options/options';
import { OutputFiles } from '../output/files';
import { reserveScreenshot, saveScreenshot } from '../screenshot';
import { decodeInput } from '../sources/picture';
import { decodeStripFile, mergeStrips, tracedMode } from '../sources/strips';
import { Gallery, wantsWindow } from '../window';

/** DBW_Render's DISPLAY. */
export async function show(names: string[], options: Options): Promise<void> {
  if (options.show === false && options.screenshot === undefined) {
    throw new OptionError('with --no-show and no --screenshot there is nothing to do');
  }
  const paths = names.flatMap((name) => findInputs(name, [...SCREEN_EXTENSIONS, ...STRIP_EXTENSIONS]));
  const outputs = new OutputFiles(paths);
  await reserveScreenshot(paths.length, options, outputs);
  await Gallery.during(options, (gallery) =>
    eachThatWorks(paths, (path) => showFile(() => readInput(path), options, outputs, gallery)),
  );
}

export async function showFile(
  read: () => Promise<InputFile>,
  options: Options,
  outputs: OutputFiles,
  gallery: Gallery,
): Promise<void> {
  const load = async (): Promise<Exhibit> => {
    const input = await read();
    const { path, bytes } = input;
    if (detectPictureFormat(bytes) !== 'ANIM')
      return { name: basename(path), picture: await shownForm(input) };
    const { first } = await concerning(path, () => decodeAnim(bytes, { notify: sayAbout(path) }));
    return { name: basename(path), picture: first, anim: bytes };
  };
  if (options.screenshot === undefined) return gallery.add(load);
  const exhibit = await load();
  await saveScreenshot(exhibit.picture, options, outputs);
  if (wantsWindow(options)) await gallery.present(exhibit);
}

async function shownForm(input: InputFile): Promise<Showable> {
  const { kind } = kindOf(input);
  if (kind === 'scene') throw new OptionError(`${input.path} is a scene: leave out 'show' to trace it`);
  if (kind === 'picture') {
    const decoded = await decodeInput(input);
    return 'screen' in decoded ? decoded.screen : decoded.picture;
  }
  const file = await decodeStripFile(input);
  const { picture } = await mergeStrips([file], {}, 'tmp');
  return { ...picture, mode: tracedMode(picture, file.record) };
}
