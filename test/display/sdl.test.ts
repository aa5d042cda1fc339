import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ADDON_FOLDER, addonSources, NODE_API_HEADERS } from '../../src/display/compile-addon';
import { areaInside, eventually, startDesktop } from '../support/desktop';
import { pixelAt } from '../support/pictures';
import { need, needPrograms } from '../support/requirements';
import { runScript } from './viewer';

const C_FILES = addonSources().filter((source) => source.endsWith('.c'));

function checkC(...args: string[]) {
  return spawnSync('cc', ['-fsyntax-only', '-Wall', '-Wextra', ...args], { encoding: 'utf8' });
}

/** Runs `body` with `sdl` and an open window. */
function inWindow(body: string, env: NodeJS.ProcessEnv) {
  const options = `{ title: 'addon', windowed: true }`;
  return runScript(
    `await withWindow({ width: 400, height: 400 }, ${options}, async (sdl) => {${body}})`,
    env,
  );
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
  const viewer = inWindow(
    'for await (const e of windowEvents(sdl)) console.log(JSON.stringify(e))',
    desktop.env,
  );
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

test.for([false, true])(
  'a window goes full screen and back (window manager: %s)',
  async (windowManager, context) => {
    const desktop = await startDesktop(context, { windowManager });
    const viewer = inWindow(
      `const windowed = sdl.bounds();
    for await (const event of windowEvents(sdl)) {
      if (event.text === 'f') { sdl.setBounds(sdl.desktopBounds()); sdl.setFullScreen(true); }
      if (event.text === 'w') { sdl.setFullScreen(false); sdl.setBounds(windowed); }
      sdl.setTitle('size ' + Object.values(sdl.outputSize()).join('x'));
    }`,
      desktop.env,
    );
    await desktop.findWindow('size 400x400');
    await desktop.xdotool('key', 'f');
    await desktop.findWindow('size 1024x768');
    await desktop.xdotool('key', 'w');
    await desktop.findWindow('size 400x400');
    expect(viewer.output.stderr).toBe('');
  },
);

test('a frame of words in shared memory replaces one of another size, in the rectangle given', async (context) => {
  const desktop = await startDesktop(context);
  inWindow(
    `const words = new Uint32Array(new SharedArrayBuffer(12));
    words.set([0, 0x102030, 0xf0e0d0]);
    sdl.upload(new Uint8Array(5 * 5 * 3), 5, 5);
    sdl.upload(new Uint8Array(words.buffer, 4), 2, 1);
    for await (const _ of windowEvents(sdl)) sdl.present({ x: 10, y: 20, width: 60, height: 30 }, 0x010203, false);`,
    desktop.env,
  );
  const window = await desktop.findWindow('addon');
  await eventually(async () => {
    const screenshot = await desktop.screenshot(window);
    expect(areaInside(screenshot, [1, 2, 3])).toEqual({ x: 10, y: 20, width: 60, height: 30 });
    expect(pixelAt(screenshot, 39, 20)).toEqual([0x10, 0x20, 0x30]);
    expect(pixelAt(screenshot, 40, 20)).toEqual([0xf0, 0xe0, 0xd0]);
  });
});

test('a wrong call throws and does not crash', async (context) => {
  const desktop = await startDesktop(context);
  const viewer = inWindow(
    `const calls = [
      () => sdl.upload(new Uint8Array(11), 2, 2),
      () => sdl.upload(new Uint8Array(12), -2, -2),
      () => sdl.upload([], 2, 2),
      () => sdl.present(),
      () => sdl.setTitle(7),
      () => { sdl.stopVideo(); sdl.outputSize(); },
    ];
    for (const call of calls) try { call(); } catch (error) { console.log(error.name); }`,
    desktop.env,
  );
  expect(await viewer.ended).toMatchObject({
    status: 0,
    stdout: 'RangeError\nRangeError\nTypeError\nTypeError\nTypeError\nError\n',
  });
});
