import type * as TracerExports from '#kernel/tracer';
import { createKernel, type Kernel } from '../runtime/kernel-module';

export type TracerApi = typeof TracerExports;

/** The tracing kernel, as the thread that builds the scene holds it. */
export class Tracer {
  readonly kernel: Kernel<TracerApi> = createKernel('tracer');
  readonly api: TracerApi = this.kernel.exports;
  private staging = new Float64Array(new SharedArrayBuffer(0));

  constructor() {
    this.api.startThread(this.api.allocateScratch());
  }

  /** Copies numbers into the kernel for its next call to read, and returns their address. */
  stage(numbers: ArrayLike<number>): number {
    if (numbers.length > this.staging.length) {
      const capacity = numbers.length * 2;
      const address = this.api.allocate(capacity * Float64Array.BYTES_PER_ELEMENT) >>> 0;
      this.staging = new Float64Array(this.buffer, address, capacity);
    }
    // For the few numbers of one shape, a loop is faster than `set`.
    for (let i = 0; i < numbers.length; i++) this.staging[i] = numbers[i];
    return this.staging.byteOffset;
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address >>> 0, length);
  }

  private get buffer(): SharedArrayBuffer {
    return this.kernel.memory.buffer as unknown as SharedArrayBuffer;
  }
}
