// The random tables behind noise, ripples and scattered points. They are computed as POV-Ray's are, so that a
// scene's grain is the same.
import { gradientChecksums, LATTICE_PERIOD, type NoiseLattice } from '../noise';
import type { PatternStyle } from './patterned';

const LARGEST_DRAW = 0x7fff;
const PERLIN_PERIOD = 2048;

/** Whole numbers from 0 to `LARGEST_DRAW`. */
function congruential(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1812433253) + 12345) | 0;
    return (state >> 16) & LARGEST_DRAW;
  };
}

function shuffledBy(draw: () => number): Uint16Array {
  const shuffle = new Uint16Array(LATTICE_PERIOD);
  for (let i = 0; i < LATTICE_PERIOD; i++) shuffle[i] = i;
  for (let i = LATTICE_PERIOD - 1; i >= 0; i--) swap(shuffle, i, draw() % LATTICE_PERIOD);
  return shuffle;
}

function swap(numbers: Uint16Array, i: number, j: number): void {
  const first = numbers[i];
  numbers[i] = numbers[j];
  numbers[j] = first;
}

let lattice: NoiseLattice | undefined;

export function patternLattice(): NoiseLattice {
  lattice ??= {
    shuffle: shuffledBy(congruential(0)),
    gradients: gradientChecksums(false).map((crc) => Number(((crc * 2) / 65535 - 1).toPrecision(6))),
    offset: 10000,
  };
  return lattice;
}

export function waveFrequencies({ waveSeed, waveCount }: PatternStyle): number[] {
  const draw = congruential(waveSeed);
  return Array.from({ length: waveCount }, () => draw() / LARGEST_DRAW + 0.01);
}

/** Unit vectors, and a shuffle that picks among them. */
export function perlinTables(): { gradients: number[]; shuffle: Uint16Array } {
  const draw = congruential(1);
  const coordinate = (): number => (draw() % (2 * PERLIN_PERIOD)) / PERLIN_PERIOD - 1;
  const gradients: number[] = [];
  while (gradients.length < 3 * PERLIN_PERIOD) {
    const vector = [coordinate(), coordinate(), coordinate()];
    const squared = vector[0] ** 2 + vector[1] ** 2 + vector[2] ** 2;
    if (squared <= 1 && squared >= 1e-5) gradients.push(...vector.map((part) => part / Math.sqrt(squared)));
  }
  // The first swap is with a 0 just past the end.
  const shuffle = Uint16Array.from({ length: PERLIN_PERIOD + 1 }, (_, i) => i % PERLIN_PERIOD);
  for (let i = PERLIN_PERIOD; i > 0; i -= 2) swap(shuffle, i, draw() % PERLIN_PERIOD);
  return { gradients, shuffle: shuffle.subarray(0, PERLIN_PERIOD) };
}

/** A point of the unit cube for each hash of the lattice. */
export function scatteredPoints(scatter: PatternStyle['scatter']): Float64Array {
  const points = new Float64Array(3 * LATTICE_PERIOD);
  const twisted = scatter === 'twister' ? mersenneTwister(LATTICE_PERIOD + 2) : undefined;
  for (let hash = 0; hash < LATTICE_PERIOD; hash++) {
    const draw = congruential(hash);
    for (let axis = 0; axis < 3; axis++)
      points[3 * hash + axis] = twisted ? twisted[hash + axis] : draw() / LARGEST_DRAW;
  }
  return points;
}

/** Matsumoto and Nishimura's MT19937 from its usual seed, as numbers from 0 to 1. */
function mersenneTwister(count: number): Float64Array {
  const [degree, middle] = [624, 397];
  const words = new Uint32Array(degree + count);
  words[0] = 5489;
  for (let i = 1; i < degree; i++) words[i] = Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), 1812433253) + i;
  const numbers = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const joined = (words[i] & 0x80000000) | (words[i + 1] & 0x7fffffff);
    let word = words[i + middle] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    words[i + degree] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    numbers[i] = ((word ^ (word >>> 18)) >>> 0) / 2 ** 32;
  }
  return numbers;
}
