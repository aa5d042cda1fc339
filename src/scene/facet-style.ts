import type { Rgb } from './vector';

/** QuickDraw's 8×8 pattern: a byte for each row from the top, its highest bit at the left. A set bit is ink. */
export type FillPattern = readonly number[];

/**
 * How a shape is marked where it is seen directly, after it has been shaded. Colours are the monitor's own values.
 * A wireframe has no fills, and draws its lines in the frame's colour.
 */
export interface FacetStyle {
  /** The colour of a line, one pixel wide, along the edges of each facet. */
  frame?: Rgb;
  /**
   * Replaces the shading with a pattern that is fixed to the screen. `'grey-levels'` picks, of the 65 patterns from
   * black to white, the one that is as bright as the shading.
   */
  fill?: FillPattern | 'grey-levels';
  /** Of the fill's set bits. Default: black. */
  ink?: Rgb;
  /** Of its clear bits. Default: white. */
  paper?: Rgb;
  /** Between two depths from the camera the shading fades into a colour: black darkens, and grey is haze. */
  distanceEffect?: { color: Rgb; start: number; end: number };
}
