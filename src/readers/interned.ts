/** V8 keeps one copy of each property name, and compares and looks up such a string by its address. */
export function interned(word: string): string {
  return Object.keys({ __proto__: null, [word]: true })[0];
}
