import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Rendering, RenderOptions } from './options';
import type { TimeBudget } from './time-budget';
import type { TraceJob } from './trace-job';
import type { Crew } from './workers';

/** How long the calling thread traces before it lets the event loop run. */
const SLICE_MS = 15;
/** The workers' last tiles usually end sooner than a timer can, so for this long they are awaited without one. */
const EAGER_MS = 2;

/** Takes tiles on the calling thread, and reports, until all threads have finished theirs. */
export async function finishJob(
  job: TraceJob,
  crew: Crew,
  budget: TimeBudget,
  { signal, notify, onLines, onProgress }: RenderOptions,
): Promise<Rendering['pixels']> {
  const start = performance.now();
  let lastTileAt: number | undefined;
  while (true) {
    signal?.throwIfAborted();
    crew.throwIfFailed();

    if (lastTileAt === undefined && !job.traceFor(SLICE_MS)) lastTileAt = performance.now();
    for (const band of job.takeFinishedBands()) if (job.guessedPixels === 0) onLines?.(band, job.picture);
    if (job.isFinished) break;
    if (lastTileAt !== undefined && performance.now() - lastTileAt < EAGER_MS) continue;

    const finished = job.finishedPixels;
    const elapsedSeconds = (performance.now() - start) / 1000;
    job.tracer.api.setSpacing(
      budget.spacingAt(elapsedSeconds, finished - job.guessedPixels, job.pixelCount - finished),
    );
    onProgress?.(finished / job.pixelCount, job.picture);
    await (lastTileAt === undefined ? setImmediate() : setTimeout(1));
  }

  const pixels = { computed: job.pixelCount - job.guessedPixels, guessed: job.guessedPixels };
  if (pixels.guessed > 0) {
    notify?.(
      `to keep to the time budget, ${pixels.computed} pixels were computed and ${pixels.guessed} guessed`,
    );
  }
  if (job.cappedRays > 0) {
    notify?.(`${job.cappedRays} eye rays kept branching, and were cut short at the limit of 32767 rays each`);
  }
  if (job.undefinedColors > 0) {
    notify?.(
      'some rays got a colour that is not a number, and count as black; look for 0/0, a root of a negative number or a huge value in a texture or a light',
    );
  } else if (job.isAllBlack) {
    notify?.(
      'the picture is all black; see to the camera, the lights, and the sizes and places of the shapes',
    );
  }
  return pixels;
}
