import { type FractalNoise, gradientChecksums, LATTICE_PERIOD, type NoiseLattice } from '../../scene/noise';

let lattice: NoiseLattice | undefined;

/** Each octave has twice the frequency and half the strength of the last. */
export function chaos(octaves: number): FractalNoise {
  lattice ??= { shuffle: shuffledByDrand48(), gradients: gradientsFromChecksums(), offset: 1e6 };
  return { lattice, octaves, gain: 0.5, lacunarity: 2 };
}

/** Fractional Brownian motion, smoother as `h` rises. */
export function brownian(h: number, lacunarity: number, octaves: number): FractalNoise {
  return { ...chaos(octaves), gain: lacunarity ** -(h + 0.5), lacunarity };
}

/** POSIX's drand48, seeded with 1. */
function shuffledByDrand48(): Uint16Array {
  const shuffle = Uint16Array.from({ length: LATTICE_PERIOD }, (_, i) => i);
  let state = 0x1330en;
  for (let i = LATTICE_PERIOD - 1; i > 0; i--) {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    const other = Math.floor((LATTICE_PERIOD * Number(state)) / 2 ** 48);
    [shuffle[i], shuffle[other]] = [shuffle[other], shuffle[i]];
  }
  return shuffle;
}

/** Rayshade takes the bytes in its machine's order. These are a PC's. */
function gradientsFromChecksums(): Float64Array {
  return gradientChecksums(true).map((crc) => (crc * 2) / 65536 - 1);
}
