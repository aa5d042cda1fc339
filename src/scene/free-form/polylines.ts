import { shares } from '../tessellate/rows';
import { type Curve, type Point, pointOn } from './curve';

/** Points from end to end of a plane curve, about as close as `segments` would be on a circle. */
export function pointsAlong(curve: Curve, segments: number): Point[] {
  const steps = curve.length === 2 ? 1 : Math.ceil((segments * (curve.length - 2)) / 8);
  return shares(steps).map((place) => pointOn(curve, place));
}

/** The area between some lines and the y axis, which is positive if they run counter-clockwise. */
export function areaOf(lines: readonly (readonly Point[])[]): number {
  let area = 0;
  for (const line of lines) {
    for (let i = 1; i < line.length; i++)
      area += ((line[i][0] + line[i - 1][0]) * (line[i][1] - line[i - 1][1])) / 2;
  }
  return area;
}

/** A loop ends with its first point. */
export function encloses(loop: readonly Point[], [x, y]: Point): boolean {
  let isInside = false;
  for (let i = 1; i < loop.length; i++) {
    const [a, b] = [loop[i - 1], loop[i]];
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]))
      isInside = !isInside;
  }
  return isInside;
}
