import { seededRandom } from '../support/random';
import { type Mutator, pick, type Random } from './mutate';

export interface Target {
  /** The name that a case is given. The files that it may name lie beside it. */
  file: string;
  samples: () => (Uint8Array | string)[];
  mutate: Mutator;
  run: (bytes: Buffer, path: string, random: Random) => unknown;
}

export interface Case {
  bytes: Buffer;
  /** For the choices that `run` makes. */
  random: Random;
}

/** The same numbers always give the same case. The first cases are the samples themselves. */
export function caseMaker(
  target: Target,
  seed: number,
): { sampleCount: number; caseAt: (index: number) => Case } {
  const samples = target.samples().map((sample) => Buffer.from(sample));
  const caseAt = (index: number): Case => {
    const random = seededRandom((Math.imul(index, 0x9e3779b1) ^ Math.imul(seed, 0x85ebca6b)) >>> 1);
    let bytes: Buffer = samples[index % samples.length];
    for (let left = index < samples.length ? 0 : pick([1, 1, 1, 2, 2, 3, 5], random); left > 0; left--)
      bytes = target.mutate(bytes, pick(samples, random), random);
    return { bytes, random };
  };
  return { sampleCount: samples.length, caseAt };
}
