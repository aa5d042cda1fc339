import type { Ovus } from './shape';

/** The arc that joins an ovus's balls and touches both. Its centre lies `setback` beyond the axis. */
export interface Flank {
  radius: number;
  setback: number;
  height: number;
}

export function flankOf({ bottomRadius, topRadius }: Ovus): Flank {
  const radius = 2 * Math.max(bottomRadius, topRadius);
  const toBottom = radius - bottomRadius;
  const toTop = radius - topRadius;
  const height = (toBottom ** 2 - toTop ** 2 + bottomRadius ** 2) / (2 * bottomRadius);
  return { radius, setback: Math.sqrt(Math.max(0, toBottom ** 2 - height ** 2)), height };
}
