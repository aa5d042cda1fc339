// The tracer keeps the tree of any list of shapes that is the same object as before. A reader makes everything anew
// for each frame, so what has not changed is found here and swapped for the old.

type Fields = Record<string, unknown>;

/** Plain data equal to `next`, in which every part that equals its counterpart in `old` is that very object. */
export function reusing<Data>(old: Data | undefined, next: Data): Data {
  // Data that was one object stays one, and two stay two.
  const results = new Map<object, unknown>();
  const taken = new Set<unknown>();

  const merge = (before: unknown, after: unknown): unknown => {
    if (before === after || !isObject(before) || !isObject(after)) return after;
    if (before.constructor !== after.constructor) return after;
    if (isNumbers(after) && isNumbers(before)) return haveSameNumbers(before, after) ? before : after;
    if (!results.has(after)) {
      const result = taken.has(before) ? after : mergeObjects(before, after);
      results.set(after, result);
      taken.add(result);
    }
    return results.get(after);
  };

  const mergeObjects = (before: Fields, after: Fields): unknown => {
    if (ArrayBuffer.isView(before) && ArrayBuffer.isView(after))
      return Buffer.compare(bytesOf(before), bytesOf(after)) === 0 ? before : after;
    if (!Array.isArray(after) && after.constructor !== Object) return after;
    const keys = Object.keys(after);
    const merged = (Array.isArray(after) ? [] : {}) as Fields;
    for (const key of keys) merged[key] = merge(before[key], after[key]);
    const equals = (other: Fields): boolean =>
      keys.every((key) => key in other && Object.is(merged[key], other[key]));
    if (keys.length === Object.keys(before).length && equals(before)) return before;
    return equals(after) ? after : merged;
  };

  return merge(old, next) as Data;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Vectors and colours are too many to keep track of one by one. */
function isNumbers(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'number');
}

function haveSameNumbers(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
