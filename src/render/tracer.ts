import type * as TracerExports from '#kernel/tracer';
import { createKernel, joinKernel, type Kernel } from '../runtime/kernel-module';
import type { Shape } from '../scene/shape';

export type TracerApi = typeof TracerExports;

/** The tracing kernel, as the thread that builds the scene holds it. */
export class Tracer {
  readonly api: TracerApi;
  /** Called after each shape of a list has been added to the list's group. */
  onShape?: (list: readonly Shape[], shape: Shape) => void;
  private readonly scratch: number;
  private readonly emptyMark: number;
  private readonly made = new Map<object, unknown>();
  private staging = new Float64Array(new SharedArrayBuffer(0));

  constructor(readonly kernel: Kernel<TracerApi> = createKernel('tracer')) {
    this.api = kernel.exports;
    this.emptyMark = this.api.arenaMark();
    this.scratch = this.api.allocateScratch();
    this.startThread();
  }

  /** Makes the calling thread forget what it has cached of earlier pictures. */
  startThread(): void {
    this.api.startThread(this.scratch);
  }

  /** An empty tracer on the same memory, which the garbage collector would be slow to free. This one is then spent. */
  recycled(): Tracer {
    this.api.rewindArena(this.emptyMark);
    this.api.clearWorld();
    return new Tracer(joinKernel(this.kernel.module, this.kernel.memory));
  }

  /** What `make` gave the first time that this key was used. */
  once<T>(key: object, make: () => T): T {
    const known = this.made.get(key);
    if (known !== undefined || this.made.has(key)) return known as T;
    const made = make();
    this.made.set(key, made);
    return made;
  }

  /** Copies numbers into the kernel for its next call to read, and returns their address. */
  stage(numbers: ArrayLike<number>): number {
    this.stagingFor(numbers.length).set(numbers);
    return this.staging.byteOffset;
  }

  /** Stages numbers and, after them, u32 indices. Returns both addresses. */
  stageIndexed(numbers: ArrayLike<number>, indices: ArrayLike<number>): [numbers: number, indices: number] {
    const { buffer, byteOffset } = this.stagingFor(numbers.length + Math.ceil(indices.length / 2));
    const indicesAt = byteOffset + numbers.length * Float64Array.BYTES_PER_ELEMENT;
    new Uint32Array(buffer, indicesAt, indices.length).set(indices);
    return [this.stage(numbers), indicesAt];
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address >>> 0, length);
  }

  /** The memory that numbers are staged in, with room for at least so many. */
  stagingFor(length: number): Float64Array {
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
