import { hash } from 'node:crypto';

/**
 * Equal for equal plain data. What is shared is gone through once. Numbers count in single precision, since the last
 * bits of a sine may differ between the machines of a farm.
 */
export function digestOf(data: unknown, known = new Map<object, string>()): string {
  if (typeof data === 'number') return `${Math.fround(data)}`;
  if (typeof data !== 'object' || data === null) return JSON.stringify(data) ?? '';
  const digest = known.get(data) ?? hash('sha256', contentsOf(data, known));
  known.set(data, digest);
  return digest;
}

function contentsOf(data: object, known: Map<object, string>): string | NodeJS.ArrayBufferView {
  if (data instanceof Float64Array) return new Float32Array(data);
  if (ArrayBuffer.isView(data)) return data as NodeJS.ArrayBufferView;
  if (Array.isArray(data)) return data.map((item) => digestOf(item, known)).join();
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  return fields
    .map(([key, value]) => `${key}:${digestOf(value, known)}`)
    .sort()
    .join();
}
