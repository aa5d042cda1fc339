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

/** An accessor's numbers, which must be `size` for each of at least `count` elements. Do not write to them. */
export function floatsOf(
  what: string,
  accessor: Accessor,
  size: number,
  count: number = accessor.getCount(),
): Float32Array {
  const stored = accessor.getArray() ?? [];
  if (accessor.getElementSize() !== size || stored.length < count * size)
    throw new FormatError(`${what} must hold ${count} elements of ${size} numbers`);
  const floats = (stored instanceof Float32Array ? stored : new Float32Array(stored)).subarray(
    0,
    count * size,
  );
  if (stored instanceof Float32Array || !accessor.getNormalized()) return floats;
  const type = accessor.getComponentType();
  for (let i = 0; i < floats.length; i++) floats[i] = MathUtils.decodeNormalizedInt(floats[i], type);
  return floats;
}

/** As `floatsOf`, for numbers that nothing can stand in for. */
export function finiteFloatsOf(what: string, accessor: Accessor, size: number, count?: number): Float32Array {
  return checkFinite(what, floatsOf(what, accessor, size, count));
}
