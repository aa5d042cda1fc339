import type { Worker } from 'node:worker_threads';
import type { Framebuffer } from '../picture/framebuffer';
import { RetrorayError } from '../runtime/errors';
import { startWorker } from '../runtime/start-worker';
import type { Screen } from '../screen/screen';
import type { QuantizeOptions } from './options';
import { resolveTarget } from './target';

/** Folds each picture on a thread of its own, so the caller says how many run at once. Idle threads are used again. */
export class QuantizerPool {
  private readonly idle = new Set<Worker>();
  private readonly rejections = new Map<Worker, (failure: Error) => void>();

  /** Gives what `quantize` does. */
  async quantize(picture: Framebuffer, options: Omit<QuantizeOptions, 'onProgress'>): Promise<Screen> {
    // An error would lose its class on the way back.
    resolveTarget(options, picture.width);
    const [worker = this.start()] = this.idle;
    this.idle.delete(worker);
    const screen = await new Promise<Screen>((resolve, reject) => {
      this.rejections.set(worker, reject);
      worker.once('message', resolve).postMessage([picture, options]);
      worker.ref();
    });
    this.idle.add(worker);
    worker.unref();
    return screen;
  }

  private start(): Worker {
    const worker = startWorker('quantizer-worker', (failure) => {
      this.idle.delete(worker);
      this.rejections.get(worker)?.(new RetrorayError(`a quantizing thread failed: ${failure.message}`));
    });
    return worker;
  }
}
