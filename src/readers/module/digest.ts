import { hash } from 'node:crypto';

/** In characters or bytes hashed. What took more is remembered for good, and the rest only for a while. */
const COSTLY = 20_000;
const MOST_RECENT = 4096;

/**
 * Equal for equal plain data. Numbers count in single precision, since the last bits of a sine may differ between the
 * machines of a farm.
 */
export function digestOf(data: unknown): string {
  const costly = new Map<object, string>();
  /** By the object, which may be shared, and by its contents, which many of a scene's have in common. */
  const recent = new Map<object | string, string>();
  let work = 0;

  function digest(value: unknown): string {
    if (typeof value === 'number') return `${Math.fround(value)}`;
    if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? '';
    const known = recent.get(value) ?? costly.get(value);
    if (known) return known;
    const workBefore = work;
    const contents = contentsOf(value);
    work += typeof contents === 'string' ? contents.length : contents.byteLength;
    const result = recent.get(contents) ?? hash('sha256', contents);
    if (recent.size > MOST_RECENT) recent.clear();
    if (work - workBefore > COSTLY) costly.set(value, result);
    else recent.set(value, result).set(contents, result);
    return result;
  }

  function contentsOf(value: object): string | NodeJS.ArrayBufferView {
    if (value instanceof Float64Array) return new Float32Array(value);
    if (ArrayBuffer.isView(value)) return value as NodeJS.ArrayBufferView;
    if (Array.isArray(value)) return value.map(digest).join();
    const fields: string[] = [];
    for (const key of Object.keys(value)) {
      const field = (value as Record<string, unknown>)[key];
      if (field !== undefined) fields.push(`${key}:${digest(field)}`);
    }
    return fields.sort().join();
  }

  return digest(data);
}
