import type { Movement } from '../protocol';
import type { Sdl, WindowEvent } from '../sdl';

const LEFT_BUTTON = 1;
/** Dragging with another button across the window's height zooms as far as so many notches of the wheel. */
const NOTCHES_PER_HEIGHT = 16;

/** Turns what the mouse does into movements of a camera. */
export class Steering {
  private held?: { x: number; y: number; button: number };

  constructor(private readonly sdl: Sdl) {}

  movementOf(event: WindowEvent): Movement | undefined {
    if (event.type === 'wheel') return { across: 0, down: 0, notches: event.y };
    if (event.type === 'mousedown') this.held = event;
    if (event.type === 'mouseup') this.held = undefined;
    if (event.type !== 'mousemove' || !this.held) return undefined;

    const { x, y, button } = this.held;
    const { height } = this.sdl.bounds();
    const [across, down] = [(event.x - x) / height, (event.y - y) / height];
    this.held = { x: event.x, y: event.y, button };
    return button === LEFT_BUTTON
      ? { across, down, notches: 0 }
      : { across: 0, down: 0, notches: -down * NOTCHES_PER_HEIGHT };
  }
}
