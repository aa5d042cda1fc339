// The process that runs one target's cases. It prints a line of JSON for each fault.
import { openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { RetrorayError } from '../../src/runtime/errors';
import type { Finding, Order } from './fuzz';
import { caseMaker } from './target';
import { furnish, TARGETS } from './targets';

/** Of processor time, so that a busy machine makes no faults. */
const MOST_SECONDS = 20;
const MOST_BYTES = 2 ** 31;

/** On a thread of its own, it ends the process when one case takes too much. */
const WATCHDOG = `
  const { workerData: progress } = require('node:worker_threads');
  const seconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  let [index, since] = [-1, 0];
  setInterval(() => {
    if (index !== progress[0]) [index, since] = [progress[0], seconds()];
    const isSlow = seconds() - since > ${MOST_SECONDS};
    if (!isSlow && process.memoryUsage.rss() < ${MOST_BYTES}) return;
    require('node:fs').writeSync(2, isSlow ? 'it took over ${MOST_SECONDS} s' : 'it took over 2 GB');
    process.kill(process.pid, 'SIGKILL');
  }, 100);`;

async function runCases({ name, seed, first, end, deadline, folder }: Order): Promise<void> {
  const target = TARGETS[name];
  const { sampleCount, caseAt } = caseMaker(target, seed);
  furnish(folder);
  // The case in hand, and how many were read to the end. The file outlasts a crash.
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const progressFile = openSync(join(folder, 'progress'), 'w');
  const note = (index: number): void => {
    progress[0] = index;
    writeSync(progressFile, progress, 0, 8, 0);
  };
  new Worker(WATCHDOG, { eval: true, workerData: progress }).unref();

  let index = first;
  for (; index < end && Date.now() < deadline; index++) {
    note(index);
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
