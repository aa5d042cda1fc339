// Each of these loads the code that it needs when it is first called.

import type { AnimationOptions, SceneAnimation } from '../animation/scene-animation';
import type { Anim } from '../formats/anim/decode';
import type { DecodedPicture, DecodeOptions } from '../formats/decode-picture';
import type { SceneLanguage } from '../readers/read-scene';
import type { ReadOptions, ReadScene } from '../readers/reader';
import { OptionError } from '../runtime/errors';
import { type Path, pathOf, readSource, type Source } from '../runtime/source';

/** Bytes need a `fileName`, which gives their language. The signal is heeded before the reading and after it. */
export type FileOptions<Options> = Omit<Options, 'fileName'> & { fileName?: string; signal?: AbortSignal };

/** Reads a scene or a model. It never runs code: see `importScene`. */
export function readScene(
  source: Source,
  options: FileOptions<ReadOptions> = {},
  language?: SceneLanguage,
): Promise<ReadScene> {
  return reading(source, options, async (bytes, named) =>
    (await import('../readers/read-scene')).readScene(bytes, named, language),
  );
}

/** Reads a scene or a model as frames. `options.timing` wins over the length and speed that it has itself. */
export function readAnimation(
  source: Source,
  options: FileOptions<AnimationOptions> = {},
  language?: SceneLanguage,
): Promise<SceneAnimation> {
  return reading(source, options, async (bytes, named) =>
    (await import('../animation/scene-animation')).readAnimation(bytes, named, language),
  );
}

/** Runs a JavaScript module, with all the rights of this program, and takes its Scene. */
export async function importScene(
  path: Path,
  options: Omit<FileOptions<ReadOptions>, 'fileName'> = {},
): Promise<ReadScene> {
  return readScene(pathOf(path), options, (await import('../readers/read-scene')).SCENE_MODULES);
}

/** The same, as frames. */
export async function importAnimation(
  path: Path,
  options: Omit<FileOptions<AnimationOptions>, 'fileName'> = {},
): Promise<SceneAnimation> {
  return readAnimation(pathOf(path), options, (await import('../readers/read-scene')).SCENE_MODULES);
}

/** An ILBM, a PICT or an ANIM's first frame gives a `screen`, and any other format a `picture`. */
export async function decodePicture(source: Source, options: DecodeOptions = {}): Promise<DecodedPicture> {
  const { bytes, fileName = options.fileName } = await readSource(source);
  return (await import('../formats/decode-picture')).decodePicture(bytes, { ...options, fileName });
}

/** An ANIM, whose frames are unpacked when they are asked for. */
export async function decodeAnim(
  source: Source,
  { notify }: Pick<DecodeOptions, 'notify'> = {},
): Promise<Anim> {
  const { bytes } = await readSource(source);
  return new (await import('../formats/anim/decode')).Anim(bytes, notify);
}

async function reading<Options, Result>(
  source: Source,
  options: FileOptions<Options>,
  read: (bytes: Uint8Array, options: FileOptions<Options> & { fileName: string }) => Promise<Result>,
): Promise<Result> {
  options.signal?.throwIfAborted();
  const { bytes, fileName: path } = await readSource(source);
  const { fileName = path } = options;
  if (fileName === undefined)
    throw new OptionError("a scene's bytes need a fileName, such as 'scene.pov', to give their language");
  const result = await read(bytes, { ...options, fileName });
  options.signal?.throwIfAborted();
  return result;
}
