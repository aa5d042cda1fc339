import type { FractalNoise, NoiseLattice } from '../../scene/noise';
import type { Tracer } from '../tracer';

const latticesOf = new WeakMap<Tracer, Map<NoiseLattice, number>>();

/** Each kernel gets a lattice's tables once. */
export function uploadNoise(tracer: Tracer, { lattice, octaves, gain, lacunarity }: FractalNoise): number {
  const lattices = latticesOf.get(tracer) ?? new Map<NoiseLattice, number>();
  const address =
    lattices.get(lattice) ??
    tracer.api.createLattice(...tracer.stageIndexed(lattice.gradients, lattice.shuffle), lattice.offset);
  latticesOf.set(tracer, lattices.set(lattice, address));
  return tracer.api.createFractalNoise(address, octaves, gain, lacunarity);
}
