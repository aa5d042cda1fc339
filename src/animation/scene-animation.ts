import { DEFAULT_FPS, MAX_FRAMES } from '../formats/anim/header';
import { checkedLanguage, type SceneLanguage } from '../readers/read-scene';
import type { ReadOptions, ReadScene } from '../readers/reader';
import { LimitError, OptionError } from '../runtime/errors';
import type { Scene } from '../scene/scene';
import { orbited, subjectDistance } from '../staging/move-camera';
import { TURNTABLE_FRAMES, turned } from './turntable';

export interface AnimationOptions extends Omit<ReadOptions, 'frame'> {
  /** Takes the camera once round the scene. */
  turntable?: boolean;
}

/** A scene through time. A frame does not depend on which others were asked for. */
export interface SceneAnimation {
  count: number;
  fps: number;
  /** Frames count from 0. */
  sceneAt: (frame: number) => Promise<Scene>;
  identity: ReadScene['identity'];
}

/** Reads a scene or a model as an animation. `options.timing` wins over the length and speed that it has itself. */
export async function readAnimation(
  bytes: Uint8Array,
  options: AnimationOptions,
  givenLanguage?: SceneLanguage,
): Promise<SceneAnimation> {
  const language = checkedLanguage(options, givenLanguage);
  const { count = 1, fps = 1 } = options.timing ?? {};
  if (!(Number.isInteger(count) && count > 0 && fps > 0 && fps < Infinity))
    throw new OptionError('an animation needs a whole number of frames and a speed, both above 0');
  const animation = language.readModel
    ? await (await import('./model-animation')).animateModel(
        await language.readModel(bytes, options),
        options,
      )
    : await animateScene(bytes, options, language);
  if (animation.count > MAX_FRAMES)
    throw new LimitError(`${animation.count} frames are past the limit of ${MAX_FRAMES}`);
  return animation;
}

async function animateScene(
  bytes: Uint8Array,
  options: AnimationOptions,
  language: SceneLanguage,
): Promise<SceneAnimation> {
  const { turntable, notify, fileName } = options;
  // What the camera options find out about the scene is found once, or the camera would wander with what moves.
  const { orbit, ...lensOptions } = options.staging ?? {};
  const isReframed = lensOptions.camera === 'auto';
  const staging = isReframed ? options.staging : lensOptions;
  const hasTime = language.takes.includes('frame');
  const read = (frame: number, timing = options.timing): Promise<ReadScene> =>
    Promise.resolve(
      language.read(bytes, { ...options, staging, timing, frame: hasTime ? frame : undefined }),
    );

  const first = await read(0);
  const count = options.timing?.count ?? first.timing?.count ?? (turntable ? TURNTABLE_FRAMES : 1);
  const fps = options.timing?.fps ?? first.timing?.fps ?? DEFAULT_FPS;
  const isSteady = !hasTime || first.isSteady;
  if (isSteady && !turntable)
    notify?.(`nothing in ${fileName} moves; --turntable would turn the camera round it`);
  else if (count === 1 && options.timing?.count === undefined)
    notify?.(`${fileName} does not say how many frames it has, so it gets one; --frames gives it more`);

  const distance = turntable || orbit ? subjectDistance(first.scene.camera, first.scene.shapes) : 0;
  const isFirstGood = options.timing?.count !== undefined;
  const sceneAt = async (frame: number): Promise<Scene> => {
    const { scene } = isSteady || (frame === 0 && isFirstGood) ? first : await read(frame, { count, fps });
    let { camera } = isReframed ? first.scene : scene;
    if (orbit && !isReframed) camera = orbited(camera, distance, orbit.yaw, orbit.pitch);
    return { ...scene, camera: turntable ? turned(camera, distance, frame / count) : camera };
  };
  return { count, fps, sceneAt, identity: first.identity };
}
