import { QuantizerPool } from '../../api/screens';
import { concerning, reportFailure } from '../messages';
import type { OutputFiles } from './files';
import { fold, type Prepared, saveFolded } from './finish';

/** Folds several pictures at a time, and saves them in the order that they came. */
export class Batch {
  private readonly pool = new QuantizerPool();
  private readonly unsaved: Promise<void>[] = [];

  constructor(
    private readonly threads: number,
    private readonly outputs: OutputFiles,
  ) {}

  /** Waits until there is room for another. A fault is reported, and does not stop the others. */
  async add(prepared: Prepared): Promise<void> {
    const folding = concerning(prepared.destination.output, () =>
      fold(prepared, (picture, colors) => this.pool.quantize(picture, colors)),
    );
    const itsTurn = Promise.allSettled([this.unsaved.at(-1), folding]);
    this.unsaved.push(itsTurn.then(async () => saveFolded(await folding, this.outputs)).catch(reportFailure));
    if (this.unsaved.length >= this.threads) await this.unsaved.shift();
  }

  async finish(): Promise<void> {
    await this.unsaved.at(-1);
  }
}
