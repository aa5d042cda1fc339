import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { identicalShare, pixelAt } from '../support/pictures';
import { corpusPath, needCorpus } from '../support/requirements';
import { workspace } from './workspace';

const HOURGLASS = packagePath('samples', 'hourglass.obj');

/** The share of pixels that are not the magenta background, and their mean level. */
function subjectOf({ width, height, rgb }) {
  const pixels = Array.from({ length: width * height }, (_, i) => [...rgb.subarray(i * 3, i * 3 + 3)]);
  const subject = pixels.filter((pixel) => `${pixel}` !== '255,0,255');
  return {
    share: subject.length / pixels.length,
    level: subject.reduce((sum, pixel) => sum + Math.max(...pixel), 0) / subject.length,
  };
}

test('a model with no other option gives a laced HAM picture, and says what it was given', () => {
  const { run, info } = workspace();
  expect(run([HOURGLASS]).stderr).toContain('the model is given a camera and lights');
  expect(info('hourglass.ilbm')).toMatchObject({ encodingName: 'HAM6', width: 320, height: 400 });
});

test('a model is the same on any number of threads and in strips, and each staging option changes it', () => {
  const { run, png } = workspace();
  const pictureWith = (options) => {
    run([HOURGLASS, ...`--size 64x48 --truecolor -o p.png ${options}`.trim().split(' ')]);
    return png('p.png');
  };
  const plain = pictureWith('--threads 1');
  for (const [name, lines] of [
    ['a', '0:21'],
    ['b', '21:48'],
  ]) {
    run([HOURGLASS, ...`--size 64x48 --truecolor --lines ${lines} -o ${name}.part`.split(' ')]);
  }
  run('merge a b -o merged.png');
  expect(identicalShare(png('merged.png'), plain)).toBe(1);
  for (const options of [
    '--orbit -40,5',
    '--zoom 2',
    '--fov 80',
    '--up z',
    '--stage 1987',
    '--gi',
    '--exposure -1',
  ]) {
    expect(identicalShare(pictureWith(options), plain), options).toBeLessThan(0.98);
  }
});

test('--background and the camera options work for a classic scene too', () => {
  const { run, png } = workspace();
  run('cones.nff --size 32x24 --background f0f --zoom 0.02 -o p.png');
  expect(pixelAt(png('p.png'), 3, 20)).toEqual([255, 0, 255]);
});

test('each of the eight Khronos models is framed, and neither black nor burnt out', (context) => {
  needCorpus(context);
  const { run, png } = workspace();
  const models = readdirSync(corpusPath('gltf'), { recursive: true }).filter((file) =>
    /\.(glb|gltf)$/.test(file),
  );
  expect(models).toHaveLength(8);
  for (const model of models) {
    run([corpusPath('gltf', model), '--size', '64x48', '--background', 'f0f', '-o', 'p.png']);
    const { share, level } = subjectOf(png('p.png'));
    expect(share, model).toBeGreaterThan(0.07);
    expect(level, model).toBeGreaterThan(40);
    expect(level, model).toBeLessThan(235);
  }
});
