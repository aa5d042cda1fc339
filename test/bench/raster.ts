// Frames a second of a camera that circles 100,000 triangles at 320×400.

import { readScene } from '../../src/readers/read-scene';
import type { RenderOptions } from '../../src/render/render';
import { Studio } from '../../src/render/studio';
import { DEFAULT_MATERIAL } from '../../src/scene/material';
import type { Scene } from '../../src/scene/scene';
import { moveCamera } from '../../src/staging/move-camera';
import { blockPsnr } from '../support/pictures';
import { knotMesh, objOf, sceneOf } from '../support/raster-scenes';
import { check, RUNS, table } from './measure';

const SIZE = { width: 320, height: 400 };
const FRAMES = 12 * RUNS;

const CONTENDERS: [string, RenderOptions][] = [
  ['z-buffer', { renderer: 'zbuffer' }],
  ['z-buffer, no shadows', { renderer: 'zbuffer', shadows: false }],
  ['painter', { renderer: 'painter' }],
  ['wireframe', { renderer: 'wireframe' }],
  ['tracer, one ray a pixel', { samples: 1 }],
];

export async function rasterizers(): Promise<void> {
  const mesh = knotMesh(1000, 50);
  const material = { ...DEFAULT_MATERIAL, highlight: 0.5, shininess: 30 };
  const phong = sceneOf([{ kind: 'mesh', ...mesh, material }], { size: SIZE });
  const { scene: staged } = await readScene(Buffer.from(objOf(mesh)), {
    fileName: 'knot.obj',
    viewport: SIZE,
  });
  const studios = [new Studio(), new Studio()];

  const pictureBy = async (renderer: RenderOptions['renderer']) =>
    (await studios[0].render(phong, { renderer })).picture;
  check(
    blockPsnr(await pictureBy('zbuffer'), await pictureBy('trace')) > 40,
    'the z-buffer and the tracer differ',
  );

  const row = table(
    'Frames a second, 100,000 triangles at 320×400',
    'Renderer',
    'Phong, one light',
    'Phong, one thread',
    'As a staged model',
  );
  for (const [name, options] of CONTENDERS) {
    row(
      name,
      await framesPerSecond(studios[0], phong, options),
      await framesPerSecond(studios[0], phong, { ...options, threads: 1 }),
      await framesPerSecond(studios[1], staged, options),
    );
  }
  for (const studio of studios) await studio.close();
}

async function framesPerSecond(studio: Studio, scene: Scene, options: RenderOptions): Promise<number> {
  const cameras = Array.from({ length: FRAMES }, (_, frame) =>
    moveCamera(scene.camera, scene.shapes, { orbit: { yaw: (360 * frame) / FRAMES, pitch: 0 } }),
  );
  const { picture } = await studio.render(scene, options);
  check(new Set(picture.rgb).size > 1, 'the picture is blank');
  const start = performance.now();
  for (const camera of cameras) await studio.render({ ...scene, camera }, options);
  return (1000 * FRAMES) / (performance.now() - start);
}
