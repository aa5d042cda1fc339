import type { FractalNoise } from './noise';
import type { Rgb, Vec3 } from './vector';

interface FogBase {
  color: Rgb;
  /** For each channel, the length of fog of density 1 that replaces half of a ray's colour. */
  halfDistance: Rgb;
}

/** Height is z. */
export type Fog = FogBase &
  (
    | { kind: 'even' }
    /** The density is `e^(level − z / height)`. */
    | { kind: 'mist'; level: number; height: number }
    /** Beyond where a ray crosses the altitude. The density is `base + amount · Σ|noise|` at that point times `frequency`. */
    | { kind: 'deck'; altitude: number; base: number; amount: number; frequency: Vec3; noise: FractalNoise }
  );
