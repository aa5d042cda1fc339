import { DEFAULT_FPS, JIFFIES_A_SECOND } from '../formats/anim/header';
import type { ReadModel } from '../readers/reader';
import { render } from '../render/render';
import type { Camera } from '../scene/camera';
import type { Model } from '../scene/model';
import type { Scene } from '../scene/scene';
import { scale, type Vec3 } from '../scene/vector';
import { outermostPoints } from '../staging/extent';
import { upVector } from '../staging/framing';
import { subjectDistance } from '../staging/move-camera';
import { setStage } from '../staging/stage-model';
import type { AnimationOptions, SceneAnimation } from './scene-animation';
import { distanceToAxis, swept, TURNTABLE_FRAMES, turned } from './turntable';

/** The camera is framed round the model as it stands at so many moments. */
const POSES_CONSULTED = 16;

/** One stage, one framing and one exposure serve all the frames. */
export async function animateModel(
  { model, identity }: ReadModel,
  options: AnimationOptions,
): Promise<SceneAnimation> {
  const { turntable, at, viewport, staging, notify } = options;
  // On a turntable, `at` holds a pose. Otherwise the animation starts from it.
  const clip = turntable && at !== undefined ? undefined : model.clip?.();
  if (!clip && !turntable)
    notify?.(`nothing in ${options.fileName} moves; --turntable would turn the camera round it`);
  const { count, fps, step } = timingOf(options, clip?.seconds);
  const poseAt = async (frame: number): Promise<Model> =>
    clip ? clip.poseAt(((at ?? 0) + frame * step) % clip.seconds) : model;

  const first = await poseAt(0);
  const reach = await reachOf(first, clip ? count : 1, poseAt);
  const up = upVector(staging?.up ?? model.upAxis);
  const stage = setStage(first, turntable ? swept(reach, up) : reach, viewport, staging, notify);
  const opening = stage.sceneOf(first);
  const distance = stage.isFramed
    ? distanceToAxis(opening.camera, stage.points, up)
    : subjectDistance(opening.camera, opening.shapes);
  const withExposure = await heldExposure(opening);

  const sceneAt = async (frame: number): Promise<Scene> => {
    const turn = (camera: Camera): Camera => turned({ ...camera, sky: up }, distance, frame / count);
    return withExposure(stage.sceneOf(await poseAt(frame), turntable ? turn : undefined));
  };
  return { count, fps, sceneAt, identity };
}

/** `step` is the model's own time from frame to frame. Unless a speed is given, the clip ends just as the frames do. */
function timingOf(
  { timing = {}, turntable }: AnimationOptions,
  seconds = 0,
): { count: number; fps: number; step: number } {
  const { fps = DEFAULT_FPS } = timing;
  const { count = turntable ? TURNTABLE_FRAMES : Math.max(1, Math.round(seconds * fps)) } = timing;
  if (timing.fps !== undefined || seconds === 0) return { count, fps, step: 1 / fps };
  if (turntable)
    return { count, fps, step: (Math.max(1, Math.round(count / fps / seconds)) * seconds) / count };
  const ownFps = timing.count === undefined ? fps : Math.min(JIFFIES_A_SECOND, count / seconds);
  return { count, fps: ownFps, step: seconds / count };
}

/** The outermost points of all that the model does. */
async function reachOf(
  first: Model,
  count: number,
  poseAt: (frame: number) => Promise<Model>,
): Promise<Vec3[]> {
  const points = [...outermostPoints(first.shapes)];
  const poses = Math.min(count, POSES_CONSULTED);
  for (let pose = 1; pose < poses; pose++)
    points.push(...outermostPoints((await poseAt(Math.round((pose * (count - 1)) / (poses - 1)))).shapes));
  return poses > 1 ? outermostOf(points) : points;
}

function outermostOf(points: readonly Vec3[]): Vec3[] {
  return outermostPoints([{ kind: 'mesh', positions: Float64Array.from(points.flat()) }]);
}

/** Metering each frame anew would make the light flicker. */
async function heldExposure(opening: Scene): Promise<(scene: Scene) => Scene> {
  const { shading } = opening;
  if (shading.model !== 'physical' || !shading.meteredLevel) return (scene) => scene;
  const { lightScale } = await render(opening, { lines: [], threads: 1 });
  return (scene) => ({
    ...scene,
    shading: { ...shading, meteredLevel: undefined },
    lights: scene.lights.map((light) => ({ ...light, color: scale(light.color, lightScale) })),
  });
}
