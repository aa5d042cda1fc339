import { expect, test } from 'vitest';
import { decodeIlbm } from '../../src/formats/ilbm/decode';
import { session } from '../display/session';
import { eventually } from '../support/desktop';
import { identicalShare, pixelAt, psnr } from '../support/pictures';
import { workspace } from './workspace';

const SMALL = '--size 160x120 --threads 1';

test('the view is traced through the screen mode, a click leaves it open, and Esc closes it and saves nothing', async (context) => {
  const { desktop, run, read, start, press, expectShown, files } = await session(context);
  run(`cones.nff ${SMALL} --ham --no-lace -o still.ilbm`);
  const before = files();
  const program = start(`cones.nff ${SMALL} --ham --no-lace --explore`);
  const still = decodeIlbm(read('still.ilbm')).screen;
  await expectShown(still);
  await desktop.click();
  await expectShown(still);
  await press('Escape');
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
  expect(files()).toEqual(before);
});

test('a drag orbits and the wheel zooms as the options do, and -o saves the last view', async (context) => {
  const { desktop, run, png, start, press, expectShown } = await session(context);
  run(`cones.nff ${SMALL} -o still.png`);
  run(`cones.nff ${SMALL} --orbit=-45,22.5 --zoom ${1.15 * 1.15} -o moved.png`);
  const program = start(`cones.nff ${SMALL} --explore -o last.png`);
  await expectShown(png('still.png'));
  await desktop.xdotool(
    'mousedown',
    1,
    'mousemove',
    380,
    270,
    'mousemove',
    440,
    300,
    'mouseup',
    1,
    'click',
    4,
    'click',
    4,
  );
  await expectShown(png('moved.png'));
  await press('Escape');
  expect((await program.ended).status).toBe(0);
  expect(identicalShare(png('last.png'), png('moved.png'))).toBe(1);
  expect(psnr(png('last.png'), png('still.png'))).toBeLessThan(20);
});

test('while the mouse moves, the chosen renderer draws', async (context) => {
  const { desktop, start, press } = await session(context);
  const program = start(`cones.nff ${SMALL} --explore --renderer wireframe`);
  const whiteShare = async () => {
    const shot = await desktop.screenshot();
    return (
      Array.from({ length: 640 }, (_, x) => pixelAt(shot, x, 240)).filter((rgb) => Math.min(...rgb) > 250)
        .length / 640
    );
  };
  await desktop.findWindow('cones.nff - retroray');
  await desktop.xdotool('mousedown', 1);
  await eventually(async () => {
    await desktop.xdotool('mousemove_relative', 1, 0);
    expect(await whiteShare()).toBeGreaterThan(0.15);
  });
  await press('Escape');
  expect((await program.ended).status).toBe(0);
});

test('it needs a window and one scene', () => {
  const { refusal, run } = workspace();
  run('cones.nff --size 20x20 -o picture.png');
  expect(refusal('cones.nff --explore')).toMatch(/cannot open a window/);
  expect(refusal('picture.png --explore')).toMatch(/one scene or model/);
  expect(refusal('cones.nff ball.dat --explore')).toMatch(/one scene or model/);
  expect(refusal('cones.nff --explore --watch')).toMatch(/cannot be used with/);
  expect(refusal('cones.nff --explore -o a.part')).toMatch(/no animation or part/);
});
