import { relative } from 'node:path';
import { DEFAULT_FPS } from '../../formats/anim/header';
import type { BounceLight } from '../../scene/layered/shading';
import type { Scene } from '../../scene/scene';
import { fitScene } from '../../staging/fit-scene';
import { readRegularFile } from '../named-files';
import type { ReadOptions, ReadScene } from '../reader';
import { digestOf } from './digest';
import { SceneModule } from './scene-module';

/** What `--gi` gives a scene that has no such settings of its own. */
const BOUNCE_LIGHT: BounceLight = {
  feeds: 'diffuse',
  rayCount: 128,
  bounces: 2,
  brightness: 1,
  greyness: 0,
  spacing: 0.3,
  reach: [0.015, 0.2],
  brightestRay: 4,
  cutoff: 0.01,
  followsBumps: false,
  seesAir: false,
};

/** Runs the file that `options.fileName` names. Its `bytes` only tell one reading from another. */
export async function readModule(bytes: Uint8Array, options: ReadOptions): Promise<ReadScene> {
  const { fileName, frame = 0, viewport, staging } = options;
  const module = SceneModule.of(fileName, bytes);
  try {
    const [timing, isSteady] = [await module.timing(), await module.isSteady()];
    const fps = options.timing?.fps ?? timing.fps ?? DEFAULT_FPS;
    const own = await module.sceneAt((options.at ?? 0) + frame / fps);
    const scene = withBounceLight(viewport ? fitScene(own, viewport) : own, staging?.gi);
    // The scene covers whatever the module has read or drawn at random. Only its code says what later frames hold.
    const code = isSteady ? [] : module.files.map((path) => readRegularFile(path, [])?.bytes);
    return {
      scene,
      timing,
      isSteady,
      identity: () => digestOf([own, code.map((file) => digestOf(file)).sort()]),
    };
  } finally {
    for (const path of module.files.slice(1)) options.onFile?.(relative('.', path));
  }
}

function withBounceLight(scene: Scene, isWanted?: boolean): Scene {
  const { shading } = scene;
  if (isWanted === undefined || shading.model !== 'layered') return scene;
  return {
    ...scene,
    shading: { ...shading, bounce: isWanted ? (shading.bounce ?? BOUNCE_LIGHT) : undefined },
  };
}
