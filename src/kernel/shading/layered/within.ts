import { Transform } from '../../math/transform';
import { borrow } from '../../memory/scratch';
import { Interior } from './interior';

/** The bodies that a ray is within, the last one entered first. A list is never changed; null is the open air. */
@unmanaged
export class Within {
  outer: Within | null = null;
  interior!: Interior;
  /** To the space of the interior's contents. */
  mediaFromWorld: Transform | null = null;
  body: i32 = 0;
  isBodyHollow: bool = false;
  /** This body and all those round it are. */
  isHollow: bool = false;
}

export function entering(
  outer: Within | null,
  body: i32,
  interior: Interior,
  isHollow: bool,
  mediaFromWorld: Transform | null,
): Within {
  const within = borrow<Within>();
  within.outer = outer;
  within.interior = interior;
  within.mediaFromWorld = mediaFromWorld;
  within.body = body;
  within.isBodyHollow = isHollow;
  within.isHollow = isHollow && (outer === null || outer.isHollow);
  return within;
}

/** The list without a body that is in it. */
export function leaving(within: Within, body: i32): Within | null {
  if (within.body === body) return within.outer;
  const outer = leaving(changetype<Within>(within.outer), body);
  return entering(outer, within.body, within.interior, within.isBodyHollow, within.mediaFromWorld);
}

export function isWithin(within: Within | null, body: i32): bool {
  while (within !== null) {
    if (within.body === body) return true;
    within = within.outer;
  }
  return false;
}

export function refractiveIndexWithin(within: Within | null): f64 {
  return within === null ? 1 : within.interior.refractiveIndex;
}
