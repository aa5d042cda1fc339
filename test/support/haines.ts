/** Eric Haines's ray counts for the Standard Procedural Databases: 513×513 eye rays, depth 5, no cut-off. */
export const HAINES_COUNTS = {
  balls: { eye: 263169, eyeHit: 263169, reflect: 175095, refract: 0, shadow: 954368 },
  gears: { eye: 263169, eyeHit: 245086, reflect: 304643, refract: 207564, shadow: 2246955 },
  mount: { eye: 263169, eyeHit: 173125, reflect: 354769, refract: 354769, shadow: 412922 },
  rings: { eye: 263169, eyeHit: 263169, reflect: 315236, refract: 0, shadow: 1085002 },
  teapot: { eye: 263169, eyeHit: 161120, reflect: 225248, refract: 0, shadow: 407656 },
  tetra: { eye: 263169, eyeHit: 49788, reflect: 0, refract: 0, shadow: 46112 },
  tree: { eye: 263169, eyeHit: 169836, reflect: 0, refract: 0, shadow: 1097419 },
};

type Counts = typeof HAINES_COUNTS.balls;

/** The columns that are more than 5% off, and `total` if the sum of all rays is more than 2% off. */
export function countsOutOfBounds(ours: Counts, his: Counts): string[] {
  const total = ({ eye, reflect, refract, shadow }: Counts): number => eye + reflect + refract + shadow;
  const columns = (Object.keys(his) as (keyof Counts)[]).filter(
    (key) => !(Math.abs(ours[key] - his[key]) <= 0.05 * his[key]),
  );
  return Math.abs(total(ours) / total(his) - 1) <= 0.02 ? columns : [...columns, 'total'];
}
