import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-path';

/** A started worker, and what stopped it if it has failed. It never keeps the process alive. */
export interface Helper {
  worker: Worker;
  failure?: Error;
}

const spareHelpers: Helper[] = [];

export function defaultThreadCount(): number {
  return availableParallelism();
}

/** Starts the threads for the next render now, so that they come up while the scene is still being read. */
export function prestartThreads(threads: number = defaultThreadCount()): void {
  while (spareHelpers.length < threads - 1) spareHelpers.push(startHelper());
}

/** The workers for a render on so many threads, of which the calling thread is one. */
export function takeHelpers(threads: number): Helper[] {
  prestartThreads(threads);
  return spareHelpers.splice(0, threads - 1);
}

function startHelper(): Helper {
  // Workers print nothing. Piping their output into ours would take time, and would make a closed pipe fatal.
  const helper: Helper = {
    worker: new Worker(packagePath('dist', 'trace-worker.cjs'), { execArgv: [], stdout: true, stderr: true }),
  };
  helper.worker.on('error', (error) => {
    helper.failure = error;
  });
  helper.worker.on('exit', (status) => {
    if (status !== 0) helper.failure ??= new Error(`it ended with status ${status}`);
  });
  helper.worker.unref();
  return helper;
}
