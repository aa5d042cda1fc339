import { create } from '../memory/arena';
import { Pigment } from '../patterns/pigment';

/** A sky's layers, or a medium's densities. */
@unmanaged
export class PigmentList {
  pigment!: Pigment;
  next: PigmentList | null = null;
}

export function prependPigment(pigment: usize, next: usize): usize {
  const list = create<PigmentList>();
  list.pigment = changetype<Pigment>(pigment);
  list.next = changetype<PigmentList>(next);
  return changetype<usize>(list);
}
