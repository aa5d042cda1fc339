import { expect, test } from 'vitest';
import { decodeIlbm } from '../../src/formats/ilbm/decode';
import { identicalShare } from '../support/pictures';
import { workspace } from './workspace';

test('each renderer gives its own picture, and trace is the default', () => {
  const { run, png } = workspace();
  const pictures = [
    '',
    'trace',
    'zbuffer',
    'zbuffer --smooth',
    'zbuffer --smooth 0,0,30x40',
    'painter',
    'wireframe',
  ].map((choice) => {
    run(`cones.nff --size 60x40 --threads 1 -o a.png ${choice && `--renderer ${choice}`}`.trim());
    return png('a.png');
  });
  expect(identicalShare(pictures[0], pictures[1])).toBe(1);
  expect(new Set(pictures.map(({ rgb }) => rgb.join())).size).toBe(6);
});

test('parts record their renderer, and are merged only with its others', () => {
  const { run, refusal, read } = workspace();
  const common = 'cones.nff --size 60x40 --ham --threads 1 --renderer zbuffer --smooth';
  run(`${common} --lines 0:19 -o top.part`);
  run(`${common} --lines 19:40 -o bottom.part`);
  run(`${common.replace('zbuffer', 'painter')} --lines 19:40 -o painted.part`);
  run(`${common} -o whole.ilbm`);
  run('merge top.part bottom.part -o merged.ilbm');
  expect(decodeIlbm(read('merged.ilbm')).screen).toEqual(decodeIlbm(read('whole.ilbm')).screen);
  expect(refusal('merge top.part painted.part -o mixed.png')).toMatch(/different options/);
});

test("the tracer's parts are as those that name no renderer", () => {
  const { run, read } = workspace();
  run('cones.nff --size 20x20 -o plain.part');
  run('cones.nff --size 20x20 --renderer trace -o named.part');
  expect(read('named.part')).toEqual(read('plain.part'));
  expect(`${read('plain.part')}`).not.toContain('renderer');
});

test('what means nothing is refused', () => {
  const { refusal } = workspace();
  expect(refusal('cones.nff --renderer gouraud')).toMatch(/trace, zbuffer, painter, wireframe/);
  expect(refusal('cones.nff --smooth -o a.png')).toMatch(/smoothing is for the zbuffer/);
  expect(refusal('cones.nff --renderer zbuffer --smooth 1,2,3')).toMatch(/a rectangle such as/);
});
