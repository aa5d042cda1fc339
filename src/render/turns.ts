/** Lets so many tasks run at once. The others wait in order. */
export class Turns {
  private readonly waiting = new Set<() => void>();

  constructor(private free: number) {}

  async run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (this.free > 0) this.free--;
    else await this.wait(signal);
    try {
      return await task();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.free++;
    }
  }

  private wait(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.waiting.delete(start);
        reject(signal?.reason);
      };
      const start = (): void => {
        this.waiting.delete(start);
        signal?.removeEventListener('abort', giveUp);
        resolve();
      };
      this.waiting.add(start);
      signal?.addEventListener('abort', giveUp, { once: true });
    });
  }
}
