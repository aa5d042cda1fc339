import { borrow } from '../../memory/scratch';

/** One of the solids that a ray is within. The air is null. */
@unmanaged
export class Medium {
  refractiveIndex: f64 = 0;
  /** The share of light that is left after each unit of length. */
  clarity: f32 = 0;
  outer: Medium | null = null;
}

export function enterMedium(outer: Medium | null, refractiveIndex: f64, clarity: f32): Medium {
  const medium = borrow<Medium>();
  medium.refractiveIndex = refractiveIndex;
  medium.clarity = clarity;
  medium.outer = outer;
  return medium;
}

export function leaveMedium(medium: Medium | null): Medium | null {
  return medium === null ? null : medium.outer;
}
