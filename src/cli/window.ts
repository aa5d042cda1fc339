import { basename } from 'node:path';
import type { Framebuffer } from '../picture/framebuffer';
import { DisplayError } from '../runtime/errors';
import type { Screen } from '../screen/screen';
import { say } from './messages';
import type { Options } from './options/options';

export async function showPicture(
  picture: Screen | Framebuffer,
  path: string,
  { windowed }: Options,
): Promise<void> {
  const { show } = await import('../display/show');
  await show(picture, { title: `${basename(path)} - retroray`, windowed });
}

/** A saved picture is shown unless its file was named. Only a window that was asked for is a fault to lack. */
export async function showIfWanted(
  picture: Screen | Framebuffer,
  path: string,
  options: Options,
): Promise<void> {
  const isNamed = options.output !== undefined || options.outDir !== undefined;
  if (!(options.show ?? !isNamed)) return;
  try {
    await showPicture(picture, path, options);
  } catch (error) {
    if (options.show || !(error instanceof DisplayError)) throw error;
    say(error.message);
  }
}
