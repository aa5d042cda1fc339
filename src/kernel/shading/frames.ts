import { Transform } from '../math/transform';

/** `inner`, after `outer`. Null stands for no change. */
export function composed(outer: Transform | null, inner: Transform | null): Transform | null {
  if (inner === null) return outer;
  return outer === null ? inner : inner.after(outer);
}
