import type { FractalNoise, NoiseLattice } from '../../scene/noise';

const PERIOD = 4096;
const GRADIENT_COUNT = 267;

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
  const shuffle = Uint16Array.from({ length: PERIOD }, (_, i) => i);
  let state = 0x1330en;
  for (let i = PERIOD - 1; i > 0; i--) {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    const other = Math.floor((PERIOD * Number(state)) / 2 ** 48);
    [shuffle[i], shuffle[other]] = [shuffle[other], shuffle[i]];
  }
  return shuffle;
}

/** Rayshade takes the bytes in its machine's order. These are a PC's. */
function gradientsFromChecksums(): Float64Array {
  const bytes = Buffer.alloc(24);
  return Float64Array.from({ length: GRADIENT_COUNT }, (_, i) => {
    for (const offset of [0, 8, 16]) bytes.writeDoubleLE(i * 0.12345, offset);
    return (crc16Arc(bytes) * 2) / 65536 - 1;
  });
}

function crc16Arc(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xa001 : 0);
  }
  return crc;
}
