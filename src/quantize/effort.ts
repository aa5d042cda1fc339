/** How hard each search tries. Time grows about in proportion to each number. */
export const EFFORT = {
  /** Paths that the line search keeps, and its passes over the picture, for the perceptual dither. */
  hamBeam: 4,
  hamPasses: 2,
  indexedBeam: 2,
  indexedPasses: 3,
  /** Paths in the one pass that sketches a HAM6 picture for its palette. */
  sketchBeam: 1,
  /** Paths for HAM with any other dither, or none. */
  plainHamBeam: 12,

  /** Pixels that a palette is fitted to. */
  samples: 1 << 17,
  ditheredHamSamples: 1 << 15,
  /** Groups of similar pixels, and trials of a new colour, for each register. */
  cellsPerRegister: 128,
  mostCells: 16384,
  swapsPerRegister: 40,
  /** The share of both that is enough when a dither follows. */
  ditheredShare: 0.25,
  /** Steps of k-means before and after the trials. */
  recenterings: 4,

  /** Groups of pixels, and trials, in the search for a palette that mixes well. */
  leastPatches: 800,
  patchesPerRegister: 8,
  mixingTrials: 6000,

  /** Encodings of each slice of a sliced screen, and their paths. */
  sliceTrials: 48,
  sliceBeam: 2,
};
