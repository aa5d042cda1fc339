import { create } from '../../memory/arena';

export enum RetouchKind {
  Checker,
  Blotch,
  Stripe,
  Marble,
  Wood,
  Mottle,
  Strata,
  Sky,
  Cloud,
  NoiseBump,
  Gloss,
  Wind,
  Picture,
}

/** What every retouch starts with. Each kind adds `applyTo(site)`. See `Retouch` in the scene model. */
@unmanaged
export class Retouch {
  kind: RetouchKind = RetouchKind.Checker;
  placements: usize = 0;
  placementCount: i32 = 0;
  next: Retouch | null = null;
}

export function createRetouch<T extends Retouch>(kind: RetouchKind): T {
  const retouch = create<T>();
  retouch.kind = kind;
  return retouch;
}
