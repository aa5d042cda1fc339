import { Anim } from '../formats/anim/decode';
import type { Screen, TimedScreen } from '../screen/screen';

/** So far behind, as after the machine has slept, the player stops trying to catch up. */
const LONGEST_LAG_MS = 1000;

/** Plays an ANIM round and round by the clock. A frame that cannot be shown in its time is skipped. */
export class Player {
  isPaused = false;
  private readonly anim: Anim;
  private frames: Iterator<TimedScreen>;
  private current: TimedScreen;
  private shownSinceMs?: number;

  constructor(file: Uint8Array) {
    this.anim = new Anim(file);
    this.frames = this.anim.frames();
    this.current = this.next();
  }

  screenAt(ms: number): Screen {
    if (this.shownSinceMs === undefined || this.isPaused || this.msToNextFrame(ms) < -LONGEST_LAG_MS)
      this.shownSinceMs = ms;
    while (this.msToNextFrame(ms) <= 0) {
      this.shownSinceMs += this.current.seconds * 1000;
      this.current = this.next();
    }
    return this.current.screen;
  }

  msToNextFrame(ms: number): number {
    return (this.shownSinceMs ?? ms) + this.current.seconds * 1000 - ms;
  }

  private next(): TimedScreen {
    const { value, done } = this.frames.next();
    if (!done) return value;
    this.frames = this.anim.frames();
    return this.next();
  }
}
