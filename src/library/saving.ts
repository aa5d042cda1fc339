// Each of these loads the code that it needs when it is first called.
import type { AnimOptions } from '../formats/anim/encode';
import type { EncodeOptions } from '../formats/encode-files';
import type { Framebuffer } from '../picture/framebuffer';
import { type Path, pathOf, withFile } from '../runtime/source';
import type { Screen, TimedScreen } from '../screen/screen';

/** In the format that the extension names. Each file appears whole or not at all. Gives the paths that it wrote. */
export async function save(
  path: Path,
  picture: Screen | Framebuffer,
  options: EncodeOptions = {},
): Promise<string[]> {
  return (await import('../formats/save')).saveFiles(pathOf(path), picture, options);
}

/** Saves frames as an ANIM while they come. The file appears whole or not at all. */
export async function writeAnim(
  path: Path,
  frames: Iterable<TimedScreen> | AsyncIterable<TimedScreen>,
  options?: AnimOptions,
): Promise<void> {
  const name = pathOf(path);
  return withFile(name, async () =>
    (await import('../animation/write-anim')).writeAnim(name, frames, options),
  );
}
