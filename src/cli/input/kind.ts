import { extname } from 'node:path';
import { detectPictureFormat, isPart, PICTURE_FORMATS } from '../../api/formats';
import {
  isModuleName,
  SCENE_LANGUAGES,
  SCENE_MODULES,
  type SceneLanguage,
  sceneLanguageOf,
} from '../../api/scenes';
import { FormatError } from '../../index';
import type { InputFile } from './file';

/** Those that a name may leave out. A module's is not among them, since it is run only if it is named. */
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
  return isModuleName(path) || [...SCENE_EXTENSIONS, '.anim'].includes(extname(path).toLowerCase());
}

/** Pictures are known by their content, since many have no extension. Text on standard input is NFF. */
export function kindOf({ path, bytes, name }: InputFile): InputKind {
  if (isModuleName(path)) return { kind: 'scene', language: SCENE_MODULES };
  if (isPart(bytes) || STRIP_EXTENSIONS.includes(extname(path).toLowerCase())) return { kind: 'strip' };
  if (detectPictureFormat(bytes, path)) return { kind: 'picture' };
  const language = sceneLanguageOf(name ?? `${path}.nff`);
  if (language) return { kind: 'scene', language };
  if (bytes.length === 0) throw new FormatError(`${path}: the file is empty`);
  const scenes = [...SCENE_EXTENSIONS, ...SCENE_MODULES.extensions].join(' ');
  throw new FormatError(
    `${path}: not a picture that retroray reads (${PICTURE_FORMATS.join(', ')}), and not named as a scene (${scenes}) or a .tmp`,
  );
}
