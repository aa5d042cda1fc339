const CLOSED = 1 << 30;

/** Lets workers into one job. One that comes late must stay out, since the memory may by then hold another scene. */
export class Gate {
  /** How many workers are within, and `CLOSED`. */
  constructor(readonly state: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {}

  get isOpen(): boolean {
    return Atomics.load(this.state, 0) < CLOSED;
  }

  get isEmpty(): boolean {
    return Atomics.load(this.state, 0) % CLOSED === 0;
  }

  /** Does the work unless the gate is closed. A worker that fails stays within, so that the failure is waited for. */
  pass(work: () => void): void {
    if (Atomics.add(this.state, 0, 1) < CLOSED) work();
    Atomics.sub(this.state, 0, 1);
  }

  close(): void {
    Atomics.or(this.state, 0, CLOSED);
  }
}
