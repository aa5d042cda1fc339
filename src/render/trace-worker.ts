// A worker thread's whole life: wait for one job, trace tiles until none is left, and end.
import { parentPort } from 'node:worker_threads';
import { joinKernel } from '../runtime/kernel-module';
import type { TracerApi } from './tracer';

export interface WorkerJob {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  scratch: number;
  job: number;
}

parentPort?.once('message', ({ module, memory, scratch, job }: WorkerJob) => {
  const api = joinKernel<TracerApi>(module, memory).exports;
  api.startThread(scratch);
  api.joinJob(job);
  while (api.traceNextTile());
});
