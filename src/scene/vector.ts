export type Vec3 = readonly [x: number, y: number, z: number];

/** Nominally 0 to 1; larger values are legal. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** A colour, with the shares of light that pass through it tinted and untinted. */
export type Rgbft = readonly [red: number, green: number, blue: number, filter: number, transmit: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [1, 1, 1];

export function grey(level: number): Rgb {
  return [level, level, level];
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: Vec3, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

export function unit(a: Vec3): Vec3 {
  const size = length(a);
  // Squares overflow and underflow long before the numbers do.
  return scale(a, 1 / (size > 1e-150 && size < Infinity ? size : Math.hypot(...a)));
}

/** Two unit vectors that make a right-handed frame with a third. */
export function squareTo(normal: Vec3): [Vec3, Vec3] {
  const u = unit(cross(normal, Math.abs(normal[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]));
  return [u, cross(normal, u)];
}

/** Also true where either has no length. */
export function areParallel(a: Vec3, b: Vec3): boolean {
  return length(cross(a, b)) <= 1e-12 * length(a) * length(b);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** A triangle's nine numbers. Spreading them would take longer than reading them from a file. */
export function joined(a: Vec3, b: Vec3, c: Vec3): number[] {
  return [a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2]];
}
