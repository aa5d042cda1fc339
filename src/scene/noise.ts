/** The tables of Perlin's lattice noise. Programs differ only in these. */
export interface NoiseLattice {
  /** The numbers 0 to 4095, shuffled. */
  shuffle: ArrayLike<number>;
  /** 267 numbers from −1 to 1. */
  gradients: ArrayLike<number>;
  /** Added to each coordinate. */
  offset: number;
}

/** The sum of `gain^i · noise(lacunarity^i · p)` for `i` below `octaves`. It is signed. */
export interface FractalNoise {
  lattice: NoiseLattice;
  octaves: number;
  gain: number;
  lacunarity: number;
}
