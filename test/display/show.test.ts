import { describe, expect, test } from 'vitest';
import { scanOut } from '../../src/screen/scan-out';
import { areaInside, type Desktop, eventually, shownShare, startDesktop } from '../support/desktop';
import { pixelAt } from '../support/pictures';
import { BORDER, gradientPicture, stripedScreen } from './fixtures';
import { runScript } from './viewer';

const QUIET_SUCCESS = { status: 0, signal: null, stdout: '', stderr: '' };

const SHOW_STRIPES = `await show(stripedScreen(), { monitor: 'sharp' })`;

/** 320x400 pixels of 44:26 on 1024x768. */
const FULL_SCREEN_AREA = { x: 0, y: 6, width: 1024, height: 756 };

function expectStripes(desktop: Desktop, area = FULL_SCREEN_AREA, window?: string) {
  return eventually(async () => {
    const screenshot = await desktop.screenshot(window);
    expect(areaInside(screenshot, BORDER)).toEqual(area);
    expect(shownShare(screenshot, scanOut(stripedScreen()), area)).toBe(1);
  });
}

describe.for([false, true])('with a window manager: %s', (windowManager) => {
  test('a screen fills the desktop in its true shape, bordered by colour 0, until a click', async (context) => {
    const desktop = await startDesktop(context, { windowManager });
    const viewer = runScript(SHOW_STRIPES, desktop.env);
    await expectStripes(desktop);
    await desktop.click();
    expect(await viewer.ended).toEqual(QUIET_SUCCESS);
  });

  test('Esc, Q and Ctrl-C each close the window, and another can open after it', async (context) => {
    const desktop = await startDesktop(context, { windowManager });
    const keys = ['Escape', 'q', 'ctrl+c'];
    const script = `for (const i of [0, 1, 2]) await show(stripedScreen(), { monitor: 'sharp', title: 'picture ' + i })`;
    const viewer = runScript(script, desktop.env);
    for (const [i, key] of keys.entries()) {
      await desktop.findWindow(`picture ${i}`);
      await expectStripes(desktop);
      await desktop.xdotool('key', key);
    }
    expect(await viewer.ended).toEqual(QUIET_SUCCESS);
  });
});

test('a framebuffer has square pixels and a black border', async (context) => {
  const desktop = await startDesktop(context, { width: 808, height: 600 });
  runScript('await show(gradientPicture())', desktop.env);
  const area = { x: 0, y: 100, width: 808, height: 400 };
  await eventually(async () => {
    const screenshot = await desktop.screenshot();
    expect(areaInside(screenshot, [0, 0, 0])).toEqual(area);
    expect(shownShare(screenshot, gradientPicture(), area)).toBe(1);
  });
});

test('a picture larger than the desktop is blended in linear light, so that a fine dither keeps its tone', async (context) => {
  const desktop = await startDesktop(context, { width: 400, height: 300 });
  const columns = 'Uint8Array.from({ length: 800 * 600 * 3 }, (_, i) => (i % 6 < 3 ? 0 : 200))';
  runScript(`await show({ width: 800, height: 600, rgb: ${columns} })`, desktop.env);
  await eventually(async () =>
    expect(pixelAt(await desktop.screenshot(), 200, 150)).toEqual([146, 146, 146]),
  );
});

test('a window has its title, refits when resized, and closes with its close button', async (context) => {
  const desktop = await startDesktop(context, { width: 1280, height: 1024, windowManager: true });
  const viewer = runScript(
    `await show(stripedScreen(), { monitor: 'sharp', title: 'glass.ilbm', windowed: true })`,
    desktop.env,
  );
  const window = await desktop.findWindow('glass.ilbm');
  await expectStripes(desktop, { x: 0, y: 0, width: 1083, height: 800 }, window);
  await desktop.xdotool('windowsize', window, 1100, 800);
  await expectStripes(desktop, { x: 8, y: 0, width: 1083, height: 800 }, window);
  await desktop.xdotool('key', 'alt+F4');
  expect(await viewer.ended).toEqual(QUIET_SUCCESS);
});

test('other keys, the wheel and being hidden for a while leave the picture as it was', async (context) => {
  const desktop = await startDesktop(context);
  runScript(SHOW_STRIPES, desktop.env);
  await expectStripes(desktop);
  await desktop.xdotool('key', 'c', 'ctrl', 'click', 4);
  const cover = runScript(`await show(gradientPicture(), { title: 'cover', windowed: true })`, desktop.env);
  await desktop.findWindow('cover');
  cover.child.kill();
  await cover.ended;
  await expectStripes(desktop);
});

test('SIGINT ends the process, and its window', async (context) => {
  const desktop = await startDesktop(context);
  const viewer = runScript(SHOW_STRIPES, desktop.env);
  await expectStripes(desktop);
  viewer.child.kill('SIGINT');
  expect(await viewer.ended).toMatchObject({ signal: 'SIGINT' });
  await desktop.expectNoWindow();
});

test('the event loop runs on, and the signal closes the window', async (context) => {
  const desktop = await startDesktop(context);
  const script = `
    const controller = new AbortController();
    process.stdin.once('data', () => controller.abort());
    await show(stripedScreen(), { monitor: 'sharp', signal: controller.signal });`;
  const viewer = runScript(script, desktop.env);
  await expectStripes(desktop);
  viewer.child.stdin?.end('go');
  expect(await viewer.ended).toEqual(QUIET_SUCCESS);
});

test('a signal that aborts before the window has opened resolves too', async (context) => {
  const desktop = await startDesktop(context);
  const script = `
    await show(stripedScreen(), { signal: AbortSignal.abort() });
    await show(stripedScreen(), { signal: AbortSignal.timeout(1) });`;
  expect(await runScript(script, desktop.env).ended).toEqual(QUIET_SUCCESS);
});
