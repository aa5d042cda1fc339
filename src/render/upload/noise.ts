import type { FractalNoise, NoiseLattice } from '../../scene/noise';
import type { Tracer } from '../tracer';

export function uploadLattice(tracer: Tracer, lattice: NoiseLattice): number {
  return tracer.once(lattice, () =>
    tracer.api.createLattice(...tracer.stageIndexed(lattice.gradients, lattice.shuffle), lattice.offset),
  );
}

export function uploadNoise(tracer: Tracer, { lattice, octaves, gain, lacunarity }: FractalNoise): number {
  return tracer.api.createFractalNoise(uploadLattice(tracer, lattice), octaves, gain, lacunarity);
}
