// The process that runs one target's cases. It prints a line of JSON for each fault.
import { openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { RetrorayError } from '../../src/runtime/errors';
import type { Finding, Order } from './fuzz';
import { caseMaker } from './target';
import { furnish, TARGETS } from './targets';

/** Of processor time, so that a busy machine makes no faults. */
const MOST_SECONDS = 20;
const MOST_BYTES = 2 ** 31;

/** On a thread of its own, it counts the seconds, and ends the process when one case takes too much. */
const WATCHDOG = `
  const { workerData: progress } = require('node:worker_threads');
  let [index, since] = [-1, 0];
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    progress[2] = (user + system) / 1e6;
    if (index !== progress[0]) [index, since] = [progress[0], progress[2]];
    const isSlow = progress[2] - since > ${MOST_SECONDS};
    if (!isSlow && process.memoryUsage.rss() < ${MOST_BYTES}) return;
    require('node:fs').writeSync(2, isSlow ? 'it took over ${MOST_SECONDS} s' : 'it took over 2 GB');
    process.kill(process.pid, 'SIGKILL');
  }, 100);`;

async function runCases({ name, seed, first, end, seconds, folder }: Order): Promise<void> {
  const target = TARGETS[name];
  const { sampleCount, caseAt } = caseMaker(target, seed);
  furnish(folder);
  // The case in hand, how many were read to the end, and the seconds spent. The file outlasts a crash.
  const progress = new Int32Array(new SharedArrayBuffer(12));
  const progressFile = openSync(join(folder, 'progress'), 'w');
  const note = (index: number): void => {
    progress[0] = index;
    writeSync(progressFile, progress, 0, progress.byteLength, 0);
  };
  new Worker(WATCHDOG, { eval: true, workerData: progress }).unref();

  let index = first;
  for (; index < end && Atomics.load(progress, 2) < seconds; index++) {
    note(index);
    // Node frees a finished zlib stream only between tasks.
    if (index % 1000 === 0) await setImmediate();
    const { bytes, random } = caseAt(index);
    try {
      await target.run(bytes, join(folder, target.file), random);
      progress[1]++;
    } catch (error) {
      // A sample that is refused would leave its features untried.
      if (error instanceof RetrorayError && index >= sampleCount) continue;
      const finding: Finding = { index, problem: error instanceof Error ? `${error.stack}` : `${error}` };
      writeFileSync(1, `${JSON.stringify(finding)}\n`);
    }
  }
  note(index);
}

void runCases(JSON.parse(process.argv[2]));
