// The window is watched from outside, through the file in which Xvfb keeps its screen. Needs Linux and Xvfb.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { packagePath } from '../../src/package-path';
import { cyclingScreen } from '../display/fixtures';
import { CLI, HEADLESS } from '../support/command';
import { check, FOLDER, RUNS, table } from './measure';
import { retroray } from './programs';

const [WIDTH, HEIGHT] = [1920, 1080];
const GLASS = packagePath('samples', 'glass.dat');
const SETTLING_MS = 1500;
const WATCHING_MS = 5000;
/** The unit of the times in /proc. */
const TICK_MS = 10;

const CASES = [
  ['NTSC laced, 1084, shimmer', 'ntsc.ilbm', 59.94],
  ['NTSC laced, 1084, full flicker', 'ntsc.ilbm --interlace flicker', 59.94],
  ['PAL laced, 1084, shimmer', 'pal.ilbm', 50],
  ['NTSC laced, 1084, steady', 'ntsc.ilbm --interlace steady', 0],
  ['Colour cycling at 15 steps a second, 1084, unlaced', 'cycling.ilbm', 15],
] as const;

interface Desktop {
  server: ChildProcess;
  start: (args: string[]) => ChildProcess;
  /** The pixels of one row. */
  row: (y: number) => Buffer;
}

export async function display(): Promise<void> {
  retroray(GLASS, '-o', 'ntsc.ilbm');
  retroray(GLASS, '--pal', '-o', 'pal.ilbm');
  writeFileSync(join(FOLDER, 'cycling.ilbm'), encodeIlbm(cyclingScreen(15)));
  await onDesktop(async (desktop) => {
    const title = `The window at ${WIDTH}×${HEIGHT}, with SDL's software renderer`;
    const row = table(title, 'Picture', 'Due a second', 'Seen a second', 'retroray, % of a core', 'Xvfb, %');
    for (const [name, line, due] of CASES) {
      const { changes, ours, servers } = await watchWindow(desktop, ['show', ...line.split(' ')]);
      row(name, `${due}`, changes.toFixed(1), ours.toFixed(1), servers.toFixed(1));
    }

    const firstRow = table('From the command to the first pixels of the picture', 'Command', 'ms');
    firstRow('`retroray glass.dat --ham --lace`', await firstPixelsMs(desktop, [GLASS, '--ham', '--lace']));
    firstRow('`retroray show glass.ilbm`', await firstPixelsMs(desktop, ['show', 'ntsc.ilbm']));
  });
}

async function onDesktop(use: (desktop: Desktop) => Promise<void>): Promise<void> {
  const options = `-displayfd 1 -nolisten tcp -noreset -screen 0 ${WIDTH}x${HEIGHT}x24 -fbdir .`;
  const server = spawn('Xvfb', options.split(' '), { cwd: FOLDER });
  const [number] = await once(server.stdout, 'data');
  const env = { ...HEADLESS, DISPLAY: `:${`${number}`.trim()}`, SDL_RENDER_DRIVER: 'software' };
  const path = join(FOLDER, 'Xvfb_screen0');
  const pixelsAt = readFileSync(path).length - WIDTH * HEIGHT * 4;
  const file = openSync(path, 'r');
  const row = (y: number): Buffer => {
    const pixels = Buffer.alloc(WIDTH * 4);
    readSync(file, pixels, 0, pixels.length, pixelsAt + y * pixels.length);
    return pixels;
  };
  try {
    await use({
      server,
      row,
      start: (args) => spawn(process.execPath, [CLI, ...args], { cwd: FOLDER, env }),
    });
  } finally {
    closeSync(file);
    server.kill();
  }
}

async function watchWindow({ server, start, row }: Desktop, args: string[]) {
  const program = start(args);
  await sleep(SETTLING_MS);
  check(isLit(row(HEIGHT / 2)), `${args.join(' ')} shows nothing`);
  const [oursBefore, serversBefore, began] = [cpuMs(program.pid), cpuMs(server.pid), performance.now()];
  let changes = 0;
  // A few pixels only, so that a row caught half drawn counts once.
  const sample = (): string => row(HEIGHT / 2).toString('hex', WIDTH * 2, WIDTH * 2 + 16);
  for (let last = sample(); performance.now() - began < WATCHING_MS; await sleep(2)) {
    const now = sample();
    if (now !== last) changes++;
    last = now;
  }
  const elapsed = performance.now() - began;
  const ours = (100 * (cpuMs(program.pid) - oursBefore)) / elapsed;
  const servers = (100 * (cpuMs(server.pid) - serversBefore)) / elapsed;
  await stop(program, row);
  return { changes: (1000 * changes) / elapsed, ours, servers };
}

async function firstPixelsMs({ start, row }: Desktop, args: string[]): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const began = performance.now();
    const program = start(args);
    while (!isLit(row(10))) {
      check(program.exitCode === null, `${args.join(' ')} opened no window`);
      await sleep(2);
    }
    times.push(performance.now() - began);
    await stop(program, row);
  }
  return times.toSorted((a, b) => a - b)[RUNS >> 1];
}

async function stop(program: ChildProcess, row: Desktop['row']): Promise<void> {
  program.kill();
  while (isLit(row(10))) await sleep(20);
}

function isLit(pixels: Buffer): boolean {
  return pixels.some((byte, i) => i % 4 < 3 && byte > 0);
}

/** Of a process, its threads and its children. */
function cpuMs(pid?: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.map(Number).reduce((sum, child) => sum + cpuMs(child), (+user + +system) * TICK_MS);
}
