// Numbers from the file pass through here, so that none that is not finite reaches the scene.
import { type Accessor, MathUtils } from '@gltf-transform/core';
import { FormatError } from '../../runtime/errors';
import type { Rgb } from '../../scene/vector';

export function clamped(what: string, value: number, least = 0, most = 1): number {
  if (!Number.isFinite(value)) throw new FormatError(`${what} must be a number`);
  return Math.min(most, Math.max(least, value));
}

export function color(what: string, values: number[], most = 1): Rgb {
  const channel = (index: number): number => clamped(`each part of ${what}`, values[index], 0, most);
  return [channel(0), channel(1), channel(2)];
}

export function checkFinite<Values extends ArrayLike<number>>(what: string, values: Values): Values {
  for (let i = 0; i < values.length; i++)
    if (!Number.isFinite(values[i]))
      throw new FormatError(`${what} holds a value that is not a finite number`);
  return values;
}

/** The elements to take from an accessor, which must have at least `count`. */
export interface Selection {
  count: number;
  /** Default: the first `count`. */
  chosen?: number[];
}

/** An accessor's numbers, which must be `size` to an element. Do not write to them. */
export function floatsOf(
  what: string,
  accessor: Accessor,
  size: number,
  { count, chosen }: Selection = { count: accessor.getCount() },
): Float32Array {
  const stored = accessor.getArray() ?? new Float32Array();
  if (accessor.getElementSize() !== size || stored.length < count * size)
    throw new FormatError(`${what} must hold ${count} elements of ${size} numbers`);
  if (stored instanceof Float32Array && !chosen) return stored.subarray(0, count * size);

  const floats = new Float32Array((chosen?.length ?? count) * size);
  const type = accessor.getNormalized() ? accessor.getComponentType() : undefined;
  for (let i = 0; i < floats.length; i++) {
    const value = stored[chosen ? chosen[Math.floor(i / size)] * size + (i % size) : i];
    floats[i] = type ? MathUtils.decodeNormalizedInt(value, type) : value;
  }
  return floats;
}

/** As `floatsOf`, for numbers that nothing can stand in for. */
export function finiteFloatsOf(
  what: string,
  accessor: Accessor,
  size: number,
  selection?: Selection,
): Float32Array {
  return checkFinite(what, floatsOf(what, accessor, size, selection));
}
