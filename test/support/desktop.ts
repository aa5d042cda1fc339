// A private X server on which tests open windows, look at them and click.
import { type ChildProcess, execFile, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished, type TestContext, vi } from 'vitest';
import type { Rectangle } from '../../src/display/sdl';
import type { Framebuffer } from '../../src/picture/framebuffer';
import { HEADLESS } from './command';
import { identicalShare, pixelAt } from './pictures';
import { need, needPrograms } from './requirements';

export type Desktop = Awaited<ReturnType<typeof startDesktop>>;

/** Retries until `check` stops throwing. The interval is no whole number of frames, so it meets both fields. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 58 });
}

/** Starts a program that is stopped when the test ends. */
export function launch(program: string, args: string[], options: SpawnOptions) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (chunk) => (output.stdout += chunk));
  child.stderr?.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  onTestFinished(() => stop(child));
  return { child, output, ended };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** The addon, and so any window, needs a compiler and SDL2. */
export function needSdl(context: TestContext): void {
  needPrograms(context, 'cc');
  const libraries = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout ?? '';
  need(context, libraries.includes('libSDL2-2.0.so.0'), 'the SDL2 library for Linux');
}

export async function startDesktop(
  context: TestContext,
  { width = 1024, height = 768, windowManager = false } = {},
) {
  needSdl(context);
  needPrograms(context, 'Xvfb', 'xdotool', 'import', ...(windowManager ? ['openbox'] : []));
  const serverArgs = [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-noreset',
    '-screen',
    '0',
    `${width}x${height}x24`,
  ];
  const server = launch('Xvfb', serverArgs, {});
  await eventually(() => expect(server.output.stdout, server.output.stderr).toMatch(/^\d+\n/));
  const env = { ...HEADLESS, DISPLAY: `:${server.output.stdout.trim()}`, SDL_VIDEODRIVER: undefined };

  if (windowManager) {
    const openbox = launch('openbox', ['--sm-disable', '--startup', 'echo ready'], { env });
    await eventually(() => expect(openbox.output.stdout).toContain('ready'));
  }

  const run = async (program: string, args: string[]) =>
    (await promisify(execFile)(program, args, { env, encoding: 'buffer', maxBuffer: 2 ** 26 })).stdout;
  const xdotool = async (...args: (string | number)[]) => `${await run('xdotool', args.map(String))}`.trim();
  const screenshot = async (window = 'root'): Promise<Framebuffer> => {
    const ppm = await run('import', ['-silent', '-window', window, '-depth', '8', 'ppm:-']);
    const [, columns, rows] = ppm.toString('latin1', 0, 20).split(/\s/).map(Number);
    return { width: columns, height: rows, rgb: ppm.subarray(-columns * rows * 3) };
  };

  return {
    width,
    height,
    /** The environment of a program on this desktop. */
    env,
    xdotool,
    click: (x = width / 2, y = height / 2) => xdotool('mousemove', x, y, 'click', 1),
    findWindow: (title: string) => eventually(() => xdotool('search', '--onlyvisible', '--name', title)),
    expectNoWindow: () =>
      eventually(() => expect(xdotool('search', '--onlyvisible', '--name', 'retroray')).rejects.toThrow()),
    screenshot,
    /** Waits until the desktop is exactly this picture. */
    expectPicture: (picture: Framebuffer) =>
      eventually(async () => expect(identicalShare(await screenshot(), picture)).toBe(1)),
  };
}

/** The share of a picture's pixels that a screenshot shows exactly, if it is enlarged to fill `area`. */
export function shownShare(screenshot: Framebuffer, picture: Framebuffer, area: Rectangle): number {
  let shown = 0;
  for (let y = 0; y < picture.height; y++) {
    const top = area.y + Math.floor(((y + 0.5) * area.height) / picture.height);
    for (let x = 0; x < picture.width; x++) {
      const left = area.x + Math.floor(((x + 0.5) * area.width) / picture.width);
      if (`${pixelAt(screenshot, left, top)}` === `${pixelAt(picture, x, y)}`) shown++;
    }
  }
  return shown / (picture.width * picture.height);
}

/** The smallest rectangle that holds every pixel that is not of the border's colour. */
export function areaInside({ width, height, rgb }: Framebuffer, border: number[]): Rectangle {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (rgb[i * 3] === border[0] && rgb[i * 3 + 1] === border[1] && rgb[i * 3 + 2] === border[2]) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
