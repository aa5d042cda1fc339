// A list of placements holds a transform and its inverse for each equal part of the exposure.

import { shutterShare } from '../cameras/shutter';
import { Transform } from './transform';

export const PLACEMENT_BYTES: usize = 2 * offsetof<Transform>();

export function currentPlacement(placements: usize, count: i32): Transform {
  const index = count === 1 ? 0 : <i32>(shutterShare() * count);
  return changetype<Transform>(placements + <usize>index * PLACEMENT_BYTES);
}

export function inverseOf(placement: Transform): Transform {
  return changetype<Transform>(changetype<usize>(placement) + offsetof<Transform>());
}
