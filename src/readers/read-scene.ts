import { extname } from 'node:path';
import { FormatError } from '../runtime/errors';
import type { Reader, ReadOptions, ReadScene } from './reader';

export interface SceneLanguage {
  name: string;
  extensions: readonly string[];
  /** A reader is loaded only when a file of its language turns up. */
  load: () => Promise<Reader>;
}

export const SCENE_LANGUAGES: readonly SceneLanguage[] = [
  { name: 'DBW_Render', extensions: ['.dat'], load: async () => (await import('./dbw/read')).readDbw },
  { name: 'NFF', extensions: ['.nff'], load: async () => (await import('./nff/read')).readNff },
];

export function sceneLanguageOf(fileName: string): SceneLanguage | undefined {
  return SCENE_LANGUAGES.find(({ extensions }) => extensions.includes(extname(fileName).toLowerCase()));
}

/** Reads a scene in the language that its file name's extension gives, or in `language`. */
export async function readScene(
  bytes: Uint8Array,
  options: ReadOptions,
  language: SceneLanguage | undefined = sceneLanguageOf(options.fileName),
): Promise<ReadScene> {
  if (!language) {
    const known = SCENE_LANGUAGES.flatMap(({ extensions }) => extensions).join(', ');
    throw new FormatError(`${options.fileName}: a scene's name must end in one of ${known}`);
  }
  return (await language.load())(bytes, options);
}
