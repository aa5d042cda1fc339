import { extname } from 'node:path';
import { detectPictureFormat } from '../../formats/detect';
import { isPart } from '../../formats/part';
import { SCENE_LANGUAGES, type SceneLanguage, sceneLanguageOf } from '../../readers/read-scene';
import { FormatError } from '../../runtime/errors';
import type { InputFile } from './file';

export const SCENE_EXTENSIONS: readonly string[] = SCENE_LANGUAGES.flatMap(({ extensions }) => extensions);
export const STRIP_EXTENSIONS: readonly string[] = ['.tmp', '.part'];
export const SCREEN_EXTENSIONS: readonly string[] = [
  '.ilbm',
  '.iff',
  '.lbm',
  '.anim',
  '.pict',
  '.pct',
  '.pic',
];
export const ALL_EXTENSIONS: readonly string[] = [
  ...SCENE_EXTENSIONS,
  ...SCREEN_EXTENSIONS,
  ...STRIP_EXTENSIONS,
];

export type InputKind = { kind: 'scene'; language: SceneLanguage } | { kind: 'picture' } | { kind: 'strip' };

export function isAnimationName(path: string): boolean {
  return [...SCENE_EXTENSIONS, '.anim'].includes(extname(path).toLowerCase());
}

/** Pictures are known by their content, since many have no extension. Text on standard input is NFF. */
export function kindOf({ path, bytes, isStandardInput }: InputFile): InputKind {
  if (isPart(bytes) || STRIP_EXTENSIONS.includes(extname(path).toLowerCase())) return { kind: 'strip' };
  if (detectPictureFormat(bytes, path)) return { kind: 'picture' };
  const language = sceneLanguageOf(isStandardInput ? `${path}.nff` : path);
  if (language) return { kind: 'scene', language };
  const scenes = SCENE_EXTENSIONS.join(' ');
  throw new FormatError(
    `${path}: not a picture that retroray reads, and not named as a scene (${scenes}) or a .tmp`,
  );
}
