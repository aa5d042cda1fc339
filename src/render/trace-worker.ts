// A worker thread's whole life: join each job that it is invited to, and take tiles until none is left.
import { parentPort } from 'node:worker_threads';
import { tidyUp } from '../runtime/garbage';
import { joinKernel } from '../runtime/kernel-module';
import { Gate } from './gate';
import type { TracerApi } from './tracer';

export interface Invitation {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  scratch: number;
  job: number;
  gateState: Int32Array;
}

parentPort?.on('message', ({ module, memory, scratch, job, gateState }: Invitation) => {
  const gate = new Gate(gateState);
  gate.pass(() => {
    const api = joinKernel<TracerApi>(module, memory).exports;
    api.startThread(scratch);
    api.joinJob(job);
    while (gate.isOpen && api.traceNextTile());
  });
  tidyUp();
});
