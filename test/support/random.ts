/** Uniform numbers from 0 to 1, the same on every run (Park and Miller's minimal standard generator). */
export function seededRandom(seed: number): () => number {
  let state = (seed * 7919 + 12345) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
