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
    this.reserve(numbers.length).set(numbers);
    return this.staging.byteOffset;
  }

  /** Stages numbers and, after them, u32 indices. Returns both addresses. */
  stageIndexed(numbers: ArrayLike<number>, indices: ArrayLike<number>): [numbers: number, indices: number] {
    const { buffer, byteOffset } = this.reserve(numbers.length + Math.ceil(indices.length / 2));
    const indicesAt = byteOffset + numbers.length * Float64Array.BYTES_PER_ELEMENT;
    new Uint32Array(buffer, indicesAt, indices.length).set(indices);
    return [this.stage(numbers), indicesAt];
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address >>> 0, length);
  }

  private reserve(length: number): Float64Array {
    if (length > this.staging.length) {
      const capacity = Math.max(length, this.staging.length * 2);
      const address = this.api.allocate(capacity * Float64Array.BYTES_PER_ELEMENT) >>> 0;
      this.staging = new Float64Array(this.buffer, address, capacity);
    }
    return this.staging;
  }

  private get buffer(): SharedArrayBuffer {
    return this.kernel.memory.buffer as unknown as SharedArrayBuffer;
  }
}
