import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ADDON_FOLDER, addonSources, NODE_API_HEADERS } from '../../src/display/compile-addon';
import { eventually, startDesktop } from '../support/desktop';
import { pixelAt } from '../support/pictures';
import { need, needPrograms } from '../support/requirements';
import { runScript } from './viewer';

const C_FILES = addonSources().filter((source) => source.endsWith('.c'));

function checkC(...args: string[]) {
  return spawnSync('cc', ['-fsyntax-only', '-Wall', '-Wextra', ...args], { encoding: 'utf8' });
}

/** Runs `body` with `sdl`, an open window and `onEvent`. */
function inWindow(body: string, env: NodeJS.ProcessEnv) {
  const script = `
    const sdl = await (await import('./src/display/viewer/load-sdl.ts')).loadSdl();
    (await import('./src/display/viewer/start-video.ts')).startVideo(sdl);
    sdl.openWindow('addon', { x: 312, y: 184, width: 400, height: 400 });
    const onEvent = (use) => setInterval(() => { for (let e; (e = sdl.pollEvent()); ) use(e); }, 20);
    ${body}`;
  return runScript(script, env);
}

test("the addon's declarations agree with SDL's headers", (context) => {
  needPrograms(context, 'cc');
  need(context, existsSync('/usr/include/SDL2/SDL.h'), "SDL2's headers (libsdl2-dev)");
  expect(checkC(join(import.meta.dirname, 'sdl-api.c'))).toMatchObject({ status: 0, stderr: '' });
});

test('the addon compiles without a warning', (context) => {
  needPrograms(context, 'cc');
  expect(checkC('-I', NODE_API_HEADERS, ...C_FILES)).toMatchObject({ status: 0, stderr: '' });
});

test('binding.gyp lists every C file', () => {
  const { targets } = JSON.parse(readFileSync(join(ADDON_FOLDER, 'binding.gyp'), 'utf8'));
  expect(targets[0].sources).toEqual(C_FILES.map((file) => relative(ADDON_FOLDER, file)));
});

test('keys, text, buttons, motion, the wheel and resizing arrive as events', async (context) => {
  const desktop = await startDesktop(context, { windowManager: true });
  const viewer = inWindow('onEvent((event) => console.log(JSON.stringify(event)))', desktop.env);
  const window = await desktop.findWindow('addon');
  await eventually(() => expect(viewer.output.stdout).toContain('expose'));
  await desktop.xdotool('mousemove', '--window', window, 30, 40, 'click', 3, 'click', 5);
  await desktop.xdotool('key', 'ctrl+Left', 'question');
  await desktop.xdotool('windowsize', window, 500, 300);

  const plain = { repeat: false, shift: false, ctrl: false, alt: false, meta: false };
  const expected = [
    { type: 'mousemove', x: 30, y: 40 },
    { type: 'mousedown', x: 30, y: 40, button: 3 },
    { type: 'mouseup', x: 30, y: 40, button: 3 },
    { type: 'wheel', x: 0, y: -1 },
    { type: 'keydown', key: 'Left', ...plain, ctrl: true },
    { type: 'keydown', key: '/', ...plain, shift: true },
    { type: 'keyup', key: 'Left', ...plain },
    { type: 'text', text: '?' },
    { type: 'resize' },
  ];
  await eventually(() =>
    expect(viewer.output.stdout.split('\n')).toEqual(
      expect.arrayContaining(expected.map((event) => JSON.stringify(event))),
    ),
  );
});

test('rows of words in shared memory go into a frame, which is drawn over another', async (context) => {
  const desktop = await startDesktop(context);
  inWindow(
    `const words = new Uint32Array(new SharedArrayBuffer(12));
    words.set([0x010203, 0x102030, 0xf0e0d0]);
    sdl.createFrame(0, 1, 1);
    sdl.upload(0, 0, new Uint8Array(words.buffer, 0, 4));
    sdl.createFrame(2, 2, 2);
    sdl.upload(2, 0, new Uint8Array(16));
    sdl.upload(2, 1, new Uint8Array(words.buffer, 4));
    onEvent(() => {
      sdl.draw(0, { x: 0, y: 0, width: 400, height: 400 });
      sdl.draw(2, { x: 10, y: 20, width: 60, height: 30 });
      sdl.present();
    });`,
    desktop.env,
  );
  const window = await desktop.findWindow('addon');
  await eventually(async () => {
    const screenshot = await desktop.screenshot(window);
    expect(pixelAt(screenshot, 9, 35)).toEqual([1, 2, 3]);
    expect(pixelAt(screenshot, 39, 34)).toEqual([0, 0, 0]);
    expect(pixelAt(screenshot, 39, 35)).toEqual([0x10, 0x20, 0x30]);
    expect(pixelAt(screenshot, 40, 35)).toEqual([0xf0, 0xe0, 0xd0]);
  });
});

test('a wrong call throws and does not crash', async (context) => {
  const desktop = await startDesktop(context);
  const viewer = inWindow(
    `sdl.createFrame(0, 2, 2);
    const calls = [
      () => sdl.upload(0, 0, new Uint8Array(11)),
      () => sdl.upload(0, 1, new Uint8Array(16)),
      () => sdl.upload(0, -1, new Uint8Array(8)),
      () => sdl.upload(1, 0, new Uint8Array(8)),
      () => sdl.createFrame(3, 2, 2),
      () => sdl.upload(0, 0, []),
      () => sdl.draw(0),
      () => sdl.setTitle(7),
      () => sdl.createFrame(0, -2, 2),
      () => { sdl.stopVideo(); sdl.outputSize(); },
    ];
    for (const call of calls) try { call(); } catch (error) { console.log(error.name); }`,
    desktop.env,
  );
  expect(await viewer.ended).toMatchObject({
    status: 0,
    stdout: 'RangeError\n'.repeat(5) + 'TypeError\n'.repeat(3) + 'Error\n'.repeat(2),
  });
});
