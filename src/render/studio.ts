import { countLines } from '../picture/line-range';
import { LimitError } from '../runtime/errors';
import { isOutOfMemory, outOfMemory } from '../runtime/out-of-memory';
import { threadCount } from '../runtime/thread-count';
import type { Scene } from '../scene/scene';
import { checkOrder } from './check-order';
import { finishJob } from './finish-job';
import type { Rendering, RenderOptions } from './options';
import { type Order, type PreparedJob, PreparedScene } from './prepared-scene';
import { hasStyles } from './raster/rules';
import { TimeBudget } from './time-budget';
import { returnTracer, takeTracer } from './tracer-pool';
import { Turns } from './turns';
import { Crew, prestartThreads } from './workers';

/**
 * Renders one scene after another, and builds only what is new: a list of shapes or a panorama that is the same object
 * as before is taken to be unchanged. So `{ ...scene, camera }` costs next to nothing, and neither does a new
 * instance of old shapes. Each picture is the one that `render` gives.
 */
export class Studio {
  private readonly turns = new Turns(1);
  private prepared?: PreparedScene;

  async render(scene: Scene, options: RenderOptions = {}): Promise<Rendering> {
    checkOrder(scene, options);
    return this.turns.run(() => this.renderNow(scene, options), options.signal);
  }

  /** Gives up the memory, once the renders that were asked for have ended. */
  close(): Promise<void> {
    return this.turns.run(async () => this.release(true));
  }

  private async renderNow(given: Scene, options: RenderOptions): Promise<Rendering> {
    const threads = threadCount(options.threads);
    prestartThreads(threads);
    const isTraced = (options.renderer ?? 'trace') === 'trace';
    const raster = isTraced && !hasStyles(given.shapes) ? undefined : await import('./raster/upload');
    const scene = raster && !isTraced ? raster.plainScene(given, options) : given;

    const { height } = scene.size;
    const { lines = [{ first: 0, end: height }] } = options;
    const budgetSeconds =
      options.budgetSeconds ?? ((scene.budgetSeconds ?? Infinity) * countLines(lines)) / height;
    const buildStart = performance.now();
    const { job, scratches, lightScale } = this.prepare({ scene, lines, threads, options, raster });
    const crew = new Crew(job.tracer, job.address, scratches);
    try {
      const traceStart = performance.now();
      const pixels = await finishJob(job, crew, new TimeBudget(budgetSeconds), options);
      const ms = { build: traceStart - buildStart, trace: performance.now() - traceStart };
      const picture = { ...job.picture, rgb: new Uint8Array(job.picture.rgb) };
      // The shading models count their mirrored rays, which only the tracer follows.
      const rays = isTraced ? job.rays : { ...job.rays, reflect: 0 };
      return { picture, rays, pixels, ms, threads, lightScale };
    } finally {
      if (!(await crew.dismiss(job.isFinished))) this.release(false);
    }
  }

  private prepare(order: Order): PreparedJob {
    if (!this.prepared?.suits(order)) this.release(true);
    const isFresh = !this.prepared;
    this.prepared ??= new PreparedScene(takeTracer());
    try {
      return this.prepared.prepare(order);
    } catch (error) {
      const isFull = isOutOfMemory(error);
      // Without the leftovers of earlier scenes, it may be within the limits.
      if (!isFresh && (isFull || error instanceof LimitError)) return this.prepare(order);
      throw isFull ? outOfMemory('the scene') : error;
    }
  }

  private release(isReusable: boolean): void {
    if (this.prepared) returnTracer(this.prepared.tracer, isReusable);
    this.prepared = undefined;
  }
}
