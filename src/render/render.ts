import { setImmediate, setTimeout } from 'node:timers/promises';
import { checkPictureSize, type Framebuffer } from '../picture/framebuffer';
import { countLines, describeLines, type LineRange } from '../picture/line-range';
import { LimitError, type Notify, OptionError, RetrorayError } from '../runtime/errors';
import type { Scene } from '../scene/scene';
import { TimeBudget } from './time-budget';
import { type RayCounts, TraceJob } from './trace-job';
import { Tracer } from './tracer';
import { type TraceSettings, uploadScene } from './upload/scene';
import { defaultThreadCount, type Helper, takeHelpers } from './workers';

export interface RenderOptions extends TraceSettings {
  /** Default: one for each core. The picture does not depend on it. */
  threads?: number;
  /** The lines to trace, in row order; the others stay black. Default: all. */
  lines?: readonly LineRange[];
  /** If tracing would take longer, some pixels are guessed. Default: these lines' share of the scene's budget. */
  budgetSeconds?: number;
  signal?: AbortSignal;
  notify?: Notify;
  /** From 0 to 1, with the picture as far as it has come. */
  onProgress?: (share: number, picture: Framebuffer) => void;
  /** Called as lines are finished, in row order, until a pixel is guessed. Other lines are still being written. */
  onLines?: (lines: LineRange, picture: Framebuffer) => void;
}

export interface Rendering {
  picture: Framebuffer;
  rays: RayCounts;
  pixels: { computed: number; guessed: number };
  ms: { build: number; trace: number };
  threads: number;
}

/** How long the calling thread traces before it lets the event loop run. */
const SLICE_MS = 15;

/** Traces a scene at its own size, on the calling thread and on workers. */
export async function render(scene: Scene, options: RenderOptions = {}): Promise<Rendering> {
  const { size } = scene;
  const { threads = defaultThreadCount(), lines = [{ first: 0, end: size.height }] } = options;
  checkPictureSize(size);
  if (lines.some(({ first, end }) => first < 0 || end < first || end > size.height)) {
    throw new OptionError(
      `${describeLines(lines)} cannot be traced: the picture has lines 0-${size.height - 1}`,
    );
  }
  const budgetSeconds =
    options.budgetSeconds ?? ((scene.budgetSeconds ?? Infinity) * countLines(lines)) / size.height;

  const helpers = takeHelpers(threads);
  try {
    const buildStart = performance.now();
    const tracer = new Tracer();
    const job = startJob(tracer, scene, lines, options, helpers);
    const traceStart = performance.now();
    await finishJob(tracer, job, helpers, new TimeBudget(budgetSeconds), options);
    const ms = { build: traceStart - buildStart, trace: performance.now() - traceStart };

    const pixels = { computed: job.pixelCount - job.guessedPixels, guessed: job.guessedPixels };
    if (pixels.guessed > 0) {
      options.notify?.(
        `to keep to the time budget, ${pixels.computed} pixels were computed and ${pixels.guessed} guessed`,
      );
    }
    if (job.cappedRays > 0) {
      options.notify?.(
        `${job.cappedRays} eye rays kept branching, and were cut short at the limit of 32767 rays each`,
      );
    }
    const picture = { ...job.picture, rgb: new Uint8Array(job.picture.rgb) };
    return { picture, rays: job.rays, pixels, ms, threads };
  } finally {
    for (const { worker } of helpers) void worker.terminate();
  }
}

function startJob(
  tracer: Tracer,
  scene: Scene,
  lines: readonly LineRange[],
  settings: TraceSettings,
  helpers: Helper[],
): TraceJob {
  try {
    uploadScene(tracer, scene, settings);
    const job = new TraceJob(tracer, scene.size, lines);
    for (const { worker } of helpers) worker.postMessage(job.invitation());
    return job;
  } catch (error) {
    // The kernel's allocator traps when its memory cannot grow.
    if (!(error instanceof WebAssembly.RuntimeError && error.message === 'unreachable')) throw error;
    throw new LimitError(
      "the scene needs more memory than the machine has free, or than the tracer's limit of 4 GB",
    );
  }
}

async function finishJob(
  tracer: Tracer,
  job: TraceJob,
  helpers: Helper[],
  budget: TimeBudget,
  { signal, onLines, onProgress }: RenderOptions,
): Promise<void> {
  const start = performance.now();
  while (true) {
    signal?.throwIfAborted();
    const failure = helpers.find((helper) => helper.failure)?.failure;
    if (failure) throw new RetrorayError(`a tracing thread failed: ${failure.message}`);

    const hasMoreTiles = job.traceFor(SLICE_MS);
    for (const band of job.takeFinishedBands()) if (job.guessedPixels === 0) onLines?.(band, job.picture);
    if (job.isFinished) return;

    const finished = job.finishedPixels;
    const elapsedSeconds = (performance.now() - start) / 1000;
    tracer.api.setSpacing(
      budget.spacingAt(elapsedSeconds, finished - job.guessedPixels, job.pixelCount - finished),
    );
    onProgress?.(finished / job.pixelCount, job.picture);
    await (hasMoreTiles ? setImmediate() : setTimeout(1));
  }
}
