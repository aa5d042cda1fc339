import { create } from '../memory/arena';
import { FieldKind } from '../shared/pattern-kinds';

/** What the settings of every pattern start with. See `Pattern` in the scene model. */
@unmanaged
export class Source {
  kind: FieldKind = FieldKind.Agate;
}

export function newSource<T extends Source>(kind: FieldKind): T {
  const source = create<T>();
  source.kind = kind;
  return source;
}

/** A pattern that needs only its kind, or something that the host has already made. */
@unmanaged
export class Reference extends Source {
  target: usize = 0;
}

export function createSource(kind: FieldKind, target: usize): usize {
  const source = newSource<Reference>(kind);
  source.target = target;
  return changetype<usize>(source);
}
