import type { Matrix } from '../matrix';
import type { Marching, Phase } from './medium';
import type { BlendMap } from './patterned';
import type { Pigment } from './pigment';
import type { Turbulence } from './turbulence';

/** A cloud within a hollow shape, which casts no shadow. Of several, the last says how all are summed. */
export interface Halo {
  kind: 'attenuating' | 'emitting' | 'glowing' | 'dust';
  /** How a point's radius is measured. */
  mapping: 'planar' | 'cylindrical' | 'spherical' | 'box';
  /** How the density falls from `peak` as the radius goes from 0 to 1. Without it, the halo cannot lead. */
  falloff?: 'constant' | 'linear' | 'cubic' | 'power';
  exponent: number;
  peak: number;
  /** Density × `frequency` + `shift` picks a colour, whose opacity is 1 − transmit. */
  frequency: number;
  shift: number;
  colors: BlendMap<Pigment>;
  turbulence?: Turbulence;
  /** From the halo's own space. */
  placement: Matrix;
  phase: Phase;
  marching: Marching;
}
