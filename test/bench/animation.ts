import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Anim } from '../../src/formats/anim/decode';
import { CLI } from '../support/command';
import { corpusPath } from '../support/requirements';
import { alternate, check, FOLDER, type Measurement, runProcess, table, times } from './measure';

const FOX = corpusPath('gltf', 'Fox', 'Fox.glb');
const MACHINES = 100;
const FARM_FRAMES = 600;
/** Tracing heavy enough to be worth a farm, as a multiple of the Fox's. */
const HEAVY = 100;

function retroray(...args: string[]): Measurement {
  return runProcess(process.execPath, [CLI, ...args]);
}

function turntable(frames: number, ...args: string[]): Measurement {
  return retroray(FOX, '--turntable', '--frames', `${frames}`, ...args);
}

function checkFrames(name: string, frames: number): void {
  const anim = new Anim(readFileSync(join(FOLDER, name)));
  const changes = Buffer.compare(anim.first.codes, [...anim.storedScreens()][1].codes) !== 0;
  check(
    anim.count === frames && anim.first.encoding === 'ham' && changes,
    `${name} is not ${frames} moving frames of HAM`,
  );
}

export function animation(): void {
  const row = table(
    'A turntable of Fox.glb to a HAM6 ANIM: the whole process',
    'Frames',
    'ms',
    'Peak MB',
    'File kB',
  );
  const [short] = alternate(() => turntable(60, '-o', 'fox60.anim'));
  // The long one is run only once.
  for (const [frames, run] of [
    [60, short],
    [FARM_FRAMES, turntable(FARM_FRAMES, '-o', `fox${FARM_FRAMES}.anim`)],
  ] as const) {
    checkFrames(`fox${frames}.anim`, frames);
    row(
      `${frames}`,
      run.processMs,
      run.peakMegabytes,
      statSync(join(FOLDER, `fox${frames}.anim`)).size / 1000,
    );
  }
}

/** A shard's overhead is what cutting a job in ten adds to it, for each further shard. */
export function shards(): void {
  const tenths = Array.from({ length: 10 }, (_, i) => `${i + 1}`);
  const inTenths = (): Measurement => {
    const runs = tenths.map((i) => turntable(60, '--shard', `${i}/10`, '-o', `${i}.part`));
    return { ...runs[0], processMs: runs.reduce((sum, run) => sum + run.processMs, 0) };
  };
  const [whole, cut, merge] = alternate(
    () => turntable(60, '--shard', '1/1', '-o', 'whole.part'),
    inTenths,
    () => retroray('merge', ...tenths, '-o', 'merged.anim'),
  );
  retroray('merge', 'whole.part', '-o', 'whole.anim');
  const [merged, plain] = ['merged.anim', 'whole.anim'].map((name) => readFileSync(join(FOLDER, name)));
  check(merged.equals(plain), 'ten shards and one give different files');

  const overheadMs = (cut.processMs - whole.processMs) / (tenths.length - 1);
  const traceMs = (whole.processMs - overheadMs) / 60;
  const mergeMs = merge.processMs / 60;
  const costs = table('Shards of the Fox turntable', 'Cost', 'ms');
  costs('Overhead of a shard', overheadMs);
  costs('Tracing a frame', traceMs);
  costs('Merging a frame', mergeMs);

  const row = table(
    `Predicted speed-up of ${FARM_FRAMES} frames on ${MACHINES} machines`,
    'ms to trace a frame',
    'Tracing',
    'With the merge',
  );
  for (const frameMs of [traceMs, traceMs * HEAVY]) {
    const [alone, farmed] = [1, MACHINES].map((machines) => overheadMs + (FARM_FRAMES * frameMs) / machines);
    const serial = FARM_FRAMES * mergeMs;
    row(frameMs, times(alone / farmed), times((alone + serial) / (farmed + serial)));
  }
}
