// Shared memory is freed only when every thread that has seen it collects garbage, so it is reused instead.

import { Tracer } from './tracer';
import { stopThreads } from './workers';

/** After so long with no tracer in use, the memory and the threads are let go. */
const IDLE_MS = 10_000;

const spares: Tracer[] = [];
let tracersInUse = 0;
let idleTimer: NodeJS.Timeout | undefined;

/** An empty tracer. */
export function takeTracer(): Tracer {
  const tracer = spares.pop()?.recycled() ?? new Tracer();
  clearTimeout(idleTimer);
  tracersInUse++;
  return tracer;
}

/** `isReusable` says that no other thread is still at work in it. */
export function returnTracer(tracer: Tracer, isReusable: boolean): void {
  if (isReusable) spares.push(tracer);
  if (--tracersInUse > 0) return;
  idleTimer = setTimeout(() => {
    spares.length = 0;
    stopThreads();
  }, IDLE_MS).unref();
}
