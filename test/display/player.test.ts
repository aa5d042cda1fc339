import { expect, test } from 'vitest';
import { Player } from '../../src/display/player';
import { screenshot } from '../../src/display/screenshot';
import { encodeAnim } from '../../src/formats/anim/encode';
import { codedScreen } from '../formats/screens';
import { eventually } from '../support/desktop';
import { identicalShare } from '../support/pictures';
import { session } from './session';

const PALETTE = Uint8Array.of(255, 0, 0, 0, 255, 0, 0, 0, 255);
const SCREENS = [0, 1, 2].map((code) =>
  codedScreen({ width: 32, height: 20, codes: new Uint8Array(640).fill(code), palette: PALETTE }),
);
const FILE = encodeAnim([0.1, 0.5, 0.2].map((seconds, i) => ({ screen: SCREENS[i], seconds })));

test('each frame stays for its own time, the loop has no copies, and a late look skips ahead', () => {
  const player = new Player(FILE);
  const times = [5000, 5099, 5101, 5599, 5601, 5799, 5801, 5901, 6601];
  expect(times.map((ms) => player.screenAt(ms).codes[0])).toEqual([0, 0, 1, 1, 2, 2, 0, 1, 0]);
});

test('a paused player holds its frame, and goes on from it', () => {
  const player = new Player(FILE);
  player.screenAt(0);
  player.isPaused = true;
  expect(player.screenAt(700).codes[0]).toBe(0);
  player.isPaused = false;
  expect(player.screenAt(850).codes[0]).toBe(1);
});

test('the window plays every frame of an ANIM until a click', async (context) => {
  const { desktop, write, start } = await session(context);
  const expected = SCREENS.map((screen) => screenshot(screen, {}, desktop));
  write('a.anim', FILE);
  const { ended } = start('a.anim');
  const seen = new Set();
  await eventually(async () => {
    const shot = await desktop.screenshot();
    seen.add(expected.findIndex((picture) => identicalShare(shot, picture) === 1));
    expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2]));
  });
  await desktop.click();
  expect((await ended).status).toBe(0);
});
