import { extname } from 'node:path';
import { FormatError, OptionError } from '../runtime/errors';
import { readRegularFile } from './named-files';
import type { ModelReader, Reader, ReadModel, ReadOptions, ReadScene } from './reader';

/** The options that only some languages have a use for, with their names on the command line. */
const READER_OPTIONS = {
  defines: '-D',
  frame: '--frame',
  eye: '--eye',
  at: '--at',
  clip: '--clip',
  clock: '--clock',
  languageVersion: '--pov-version',
} as const;

export type ReaderOption = keyof typeof READER_OPTIONS;

export interface SceneLanguage {
  name: string;
  extensions: readonly string[];
  /** A language that does not take `frame` cannot be animated, but for a turntable. */
  takes: readonly ReaderOption[];
  /** Even a small file may be slow to read, so the tracer is warmed up meanwhile for this shading model. */
  warmUp?: 'layered';
  /** Its code is loaded only when a file of this language turns up. */
  read: Reader;
  /** For a format of models, which `read` goes on to stage. */
  readModel?: (bytes: Uint8Array, options: ReadOptions) => Promise<ReadModel>;
}

type Traits = Pick<SceneLanguage, 'takes' | 'warmUp'>;

export const SCENE_LANGUAGES: readonly SceneLanguage[] = [
  sceneFormat('DBW_Render', ['.dat'], async () => (await import('./dbw/read')).readDbw),
  sceneFormat('NFF', ['.nff'], async () => (await import('./nff/read')).readNff),
  sceneFormat('Rayshade', ['.ray', '.rs'], async () => (await import('./rayshade/read')).readRayshade, {
    takes: ['defines', 'frame', 'eye'],
  }),
  sceneFormat('POV-Ray', ['.pov'], async () => (await import('./povray/read')).readPovray, {
    takes: ['defines', 'frame', 'clock', 'languageVersion'],
    warmUp: 'layered',
  }),
  modelFormat('glTF', ['.glb', '.gltf'], async () => (await import('./gltf/read')).readGltf, {
    takes: ['at', 'clip'],
  }),
  modelFormat('OBJ', ['.obj'], async () => (await import('./mesh/obj')).readObj),
  modelFormat('PLY', ['.ply'], async () => (await import('./mesh/ply')).readPly),
  modelFormat('STL', ['.stl'], async () => (await import('./mesh/stl')).readStl),
];

/** Reading one runs it, so it is not among the languages that a file's name chooses: the caller must ask for it. */
export const SCENE_MODULES: SceneLanguage = sceneFormat(
  'JavaScript',
  ['.mjs', '.js', '.cjs'],
  async () => (await import('./module/read')).readModule,
  { takes: ['frame', 'at'] },
);

export function isModuleName(fileName: string): boolean {
  return SCENE_MODULES.extensions.includes(extname(fileName).toLowerCase());
}

/** A language whose scenes have their own camera and lights. */
function sceneFormat(
  name: string,
  extensions: string[],
  load: () => Promise<Reader>,
  traits?: Traits,
): SceneLanguage {
  const read: Reader = async (bytes, options) => {
    const { staging = {} } = options;
    const { scene, ...facts } = await (await load())(bytes, options);
    if (scene.shapes.length === 0)
      options.notify?.(`${options.fileName} has no shapes, so only its background is drawn`);
    if (Object.values(staging).every((option) => option === undefined)) return { ...facts, scene };
    if (staging.env) options.onFile?.(staging.env);
    return { ...facts, scene: (await import('../staging/restage')).restage(scene, staging) };
  };
  return { name, extensions, takes: [], read, ...traits };
}

function modelFormat(
  name: string,
  extensions: string[],
  load: () => Promise<ModelReader>,
  traits?: Traits,
): SceneLanguage {
  const readModel = async (bytes: Uint8Array, options: ReadOptions): Promise<ReadModel> => {
    const namedFiles = new Set<string>();
    const onFile = (path: string): void => {
      namedFiles.add(path);
      options.onFile?.(path);
    };
    if (options.staging?.env) onFile(options.staging.env);
    const model = await (await load())(bytes, { ...options, onFile });
    return {
      model,
      identity: () =>
        Buffer.concat([bytes, ...[...namedFiles].flatMap((path) => readRegularFile(path, [])?.bytes ?? [])]),
    };
  };
  const read: Reader = async (bytes, options) => {
    const { model, identity } = await readModel(bytes, options);
    const { stageModel } = await import('../staging/stage-model');
    return { scene: stageModel(model, options.viewport, options.staging, options.notify), identity };
  };
  return { name, extensions, takes: [], read, readModel, ...traits };
}

export function sceneLanguageOf(fileName: string): SceneLanguage | undefined {
  return SCENE_LANGUAGES.find(({ extensions }) => extensions.includes(extname(fileName).toLowerCase()));
}

/** Reads a scene in the language that its file name's extension gives, or in `language`. */
export async function readScene(
  bytes: Uint8Array,
  options: ReadOptions,
  language?: SceneLanguage,
): Promise<ReadScene> {
  return checkedLanguage(options, language).read(bytes, options);
}

/** Refuses a file of no known language, and options that its language has no use for. */
export function checkedLanguage(
  options: ReadOptions,
  language: SceneLanguage | undefined = sceneLanguageOf(options.fileName),
): SceneLanguage {
  if (!language && isModuleName(options.fileName))
    throw new FormatError(`${options.fileName} is a program, and is not run; importScene() would run it`);
  if (!language) {
    const known = SCENE_LANGUAGES.flatMap(({ extensions }) => extensions).join(', ');
    throw new FormatError(`${options.fileName}: a scene's name must end in one of ${known}`);
  }
  for (const option of Object.keys(READER_OPTIONS) as ReaderOption[]) {
    if (options[option] === undefined || language.takes.includes(option)) continue;
    const takers = [...SCENE_LANGUAGES, SCENE_MODULES]
      .filter(({ takes }) => takes.includes(option))
      .map(({ name }) => name);
    throw new OptionError(
      `${READER_OPTIONS[option]} is for ${new Intl.ListFormat('en-GB').format(takers)} scenes`,
    );
  }
  return language;
}
