// Which of the picture's cells light a pixel of the window, along one axis.

/** Where the cells lie. They count from 0 at the picture's edge, and go on through the border. */
export interface Axis {
  /** In window pixels, as is `pitch`. */
  start: number;
  pitch: number;
}

/** The patch from which a pixel gathers light. */
export interface Spot {
  /** In cells. At 0 a pixel takes the cell under its middle. */
  width: number;
  /** A soft spot fades towards its edges. */
  isSoft: boolean;
}

export interface Share {
  cell: number;
  weight: number;
}

/** The middle of a pixel, in cells. */
export function positionOf(pixel: number, { start, pitch }: Axis): number {
  return (pixel + 0.5 - start) / pitch;
}

/** The weights add up to 1, so an even colour comes through exactly. */
export function sharesAt(position: number, { width, isSoft }: Spot): Share[] {
  if (width === 0) return [{ cell: Math.floor(position), weight: 1 }];
  const start = position - width / 2;
  const partBefore = (edge: number): number =>
    isSoft ? smoothStep(start, start + width, edge) : step(start, start + width, edge);
  const shares: Share[] = [];
  for (let cell = Math.floor(start); cell < start + width; cell++) {
    shares.push({ cell, weight: partBefore(cell + 1) - partBefore(cell) });
  }
  return shares;
}

function step(from: number, to: number, value: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** Rises from 0 to 1 between `from` and `to`, with no corner at either. */
export function smoothStep(from: number, to: number, value: number): number {
  const part = step(from, to, value);
  return part * part * (3 - 2 * part);
}
