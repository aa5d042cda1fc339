// The 1084's phosphors: upright red, green and blue stripes, cut into slots that are staggered like bricks.
// To leave no moiré, a stripe is a whole number of window pixels, and the slots keep step with the scan lines.
import { lineVisibility } from './beam';
import { type Axis, positionOf, smoothStep } from './spot';

const STRIPES_ACROSS_TUBE = 1800;

/** What a stripe adds to its own colour; it takes half as much from each of the others. */
const STRIPE_DEPTH = 0.42;
const SLOT_DEPTH = 0.16;

/** A pixel's red, green and blue, and one float to spare. */
const LANES = 4;

export class SlotMask {
  /** Two triads, in pixels. */
  readonly period: number;
  private readonly stripeWidth: number;
  private readonly strength: number;

  /** `columns` are the picture's, and `scanLines` those of one field. */
  constructor(
    tubeWidth: number,
    columns: Axis,
    private readonly scanLines: Axis,
  ) {
    this.stripeWidth = Math.max(1, Math.round(tubeWidth / STRIPES_ACROSS_TUBE));
    this.period = 6 * this.stripeWidth;
    // In a small window the triads would be too coarse, and pixels near half their width would tint a dither.
    this.strength = smoothStep(600, 1200, tubeWidth) * smoothStep(1.6, 2.6, columns.pitch / this.stripeWidth);
  }

  /** Writes one period of a row. Each colour averages 0 over it. */
  fill(pattern: Float32Array, y: number): void {
    const slot =
      SLOT_DEPTH * lineVisibility(this.scanLines) * Math.sin(2 * Math.PI * positionOf(y, this.scanLines));
    for (let x = 0; x < this.period; x++) {
      const stripe = Math.floor(x / this.stripeWidth);
      for (let channel = 0; channel < 3; channel++) {
        const color = channel === stripe % 3 ? STRIPE_DEPTH : -STRIPE_DEPTH / 2;
        pattern[x * LANES + channel] = this.strength * (color + (stripe < 3 ? slot : -slot));
      }
    }
  }
}
