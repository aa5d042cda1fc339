import { availableParallelism } from 'node:os';
import { addressLimit } from './address-space';

/** V8 ends the whole process if it finds no addresses for a thread, so each is allowed for generously. */
const ADDRESSES_A_THREAD = 2 ** 29;

export function threadCount(wanted: number = availableParallelism()): number {
  return Math.min(wanted, Math.ceil(addressLimit() / ADDRESSES_A_THREAD));
}
