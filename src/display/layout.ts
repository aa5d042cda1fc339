import type { Size } from '../picture/framebuffer';
import type { Rectangle } from './sdl';

/** Leaves room for a title bar and the desktop's panels. */
const WINDOW_SHARE_OF_DESKTOP = 0.85;

/** The largest rectangle of a shape that fits, in the middle of `area`. */
export function fitInside(shape: Size, area: Size): Rectangle {
  return centre(shape, largestScale(shape, area), area);
}

/** Where a window first opens: at a whole multiple of `shape` if there is room, so that all lines are equally tall. */
export function windowBounds(shape: Size, desktop: Rectangle): Rectangle {
  const scale = largestScale(shape, desktop) * WINDOW_SHARE_OF_DESKTOP;
  const bounds = centre(shape, Math.floor(scale) || scale, desktop);
  return { ...bounds, x: desktop.x + bounds.x, y: desktop.y + bounds.y };
}

function largestScale(shape: Size, area: Size): number {
  return Math.min(area.width / shape.width, area.height / shape.height);
}

function centre(shape: Size, scale: number, area: Size): Rectangle {
  const width = Math.max(1, Math.round(shape.width * scale));
  const height = Math.max(1, Math.round(shape.height * scale));
  return { x: (area.width - width) >> 1, y: (area.height - height) >> 1, width, height };
}
