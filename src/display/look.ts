export const MONITORS = ['1084', 'sharp', 'mac'] as const;
export type Monitor = (typeof MONITORS)[number];

/** In the order of the I key, which reaches the steady picture before the one that can do harm. */
export const INTERLACES = ['shimmer', 'steady', 'flicker'] as const;
export type Interlace = (typeof INTERLACES)[number];

/** How the user wants pictures shown. What is left out follows each picture. */
export interface Look {
  /** Default: `1084` for an Amiga's screen, `mac` for a Mac's, and `sharp` for a plain picture. */
  monitor?: Monitor;
  /** For laced modes. Default: `shimmer` on the 1084, and `steady` on the others. */
  interlace?: Interlace;
  /** `none` shows a Mac's stored values as if they were sRGB. */
  gamma?: 'mac' | 'none';
}
