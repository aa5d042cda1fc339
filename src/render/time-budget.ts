import { Tile } from '../kernel/shared/kinds';

/** The first tiles are traced before the kernel is fully compiled, and say little about the rest. */
const SETTLING_SHARE = 0.05;
/** The share of the budget after which a measurement counts for half. */
const MEMORY_SHARE = 0.1;

const WIDEST_SPACING = Tile.Side - 1;

/** The share of a tile's pixels that are traced at a spacing. */
function tracedShare(spacing: number): number {
  return ((Math.ceil((Tile.Side - 1) / spacing) + 1) / Tile.Side) ** 2;
}

/** Decides how sparsely to trace the rest of a picture so that it ends on time. */
export class TimeBudget {
  private lastSeconds = 0;
  private lastTraced = 0;
  private recentSeconds = 0;
  private recentTraced = 0;

  constructor(private readonly seconds: number) {}

  /** The distance between traced pixels: 1, unless the projected time passes the budget. */
  spacingAt(elapsedSeconds: number, tracedPixels: number, remainingPixels: number): number {
    const interval = elapsedSeconds - this.lastSeconds;
    const kept = 0.5 ** (interval / (MEMORY_SHARE * this.seconds));
    this.recentSeconds = this.recentSeconds * kept + interval;
    this.recentTraced = this.recentTraced * kept + tracedPixels - this.lastTraced;
    this.lastSeconds = elapsedSeconds;
    this.lastTraced = tracedPixels;
    if (elapsedSeconds < SETTLING_SHARE * this.seconds) return 1;

    const projectedSeconds = (remainingPixels * this.recentSeconds) / this.recentTraced;
    const affordableShare = (this.seconds - elapsedSeconds) / projectedSeconds;
    let spacing = 1;
    while (spacing < WIDEST_SPACING && !(tracedShare(spacing) <= affordableShare)) spacing++;
    return spacing;
  }
}
