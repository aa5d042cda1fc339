import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { RetrorayError } from '../runtime/errors';
import { startWorker } from '../runtime/start-worker';
import { threadCount } from '../runtime/thread-count';
import { Gate } from './gate';
import type { Invitation } from './trace-worker';
import type { Tracer } from './tracer';

/** A started worker, and what stopped it if it has ended. It never keeps the process alive. */
interface Helper {
  worker: Worker;
  failure?: Error;
}

/** All renders share these. Each works through its invitations in order. */
let helpers: Helper[] = [];

/** Starts the threads for the next render now, so that they come up while the scene is still being read. */
export function prestartThreads(threads?: number): void {
  helpers = helpers.filter(({ failure }) => !failure);
  while (helpers.length < threadCount(threads) - 1) helpers.push(startHelper());
}

/** Only while nothing is being rendered. A worker holds every memory that it has seen until it next collects garbage. */
export function stopThreads(): void {
  for (const { worker } of helpers.splice(0)) void worker.terminate();
}

/** The workers of one job, on which the calling thread works too. */
export class Crew {
  private readonly gate = new Gate();
  private readonly members: Helper[];

  constructor(tracer: Tracer, job: number, scratches: readonly number[]) {
    prestartThreads(scratches.length + 1);
    this.members = helpers.slice(0, scratches.length);
    const { module, memory } = tracer.kernel;
    for (const [index, { worker }] of this.members.entries()) {
      const invitation: Invitation = {
        module,
        memory,
        scratch: scratches[index],
        job,
        gateState: this.gate.state,
      };
      worker.postMessage(invitation);
    }
  }

  throwIfFailed(): void {
    const failure = this.members.find((helper) => helper.failure)?.failure;
    if (failure) throw new RetrorayError(`a rendering thread failed: ${failure.message}`);
  }

  /** Waits until each worker has finished its tile. Returns false if one has failed, and the memory may be in use. */
  async dismiss(isFinished: boolean): Promise<boolean> {
    this.gate.close();
    while (!this.gate.isEmpty) {
      if (this.members.some(({ failure }) => failure)) return false;
      await (isFinished ? setImmediate() : setTimeout(1));
    }
    return true;
  }
}

function startHelper(): Helper {
  const helper: Helper = {
    worker: startWorker('trace-worker', (failure) => {
      helper.failure ??= failure;
    }),
  };
  helper.worker.unref();
  return helper;
}
