import { type Bounds, boundsAboutY } from '../bounds';
import { type Outline, rangesOfOutline } from '../free-form/curve';
import { areaOf, pointsAlong } from '../free-form/polylines';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { revolved } from '../tessellate/rows';

/** A profile of radii and heights, turned about the y axis. Its inside comes no nearer to the axis than it does. */
export interface Lathe extends ShapeBase {
  kind: 'lathe';
  profile: Outline;
  /** The profile gives the square of each radius, and the inside reaches the axis. */
  holdsSquares?: boolean;
  /** The first and last curves are flat lids, whose texture v lies below 0 and above 1. */
  hasLids?: boolean;
}

export function boundsOfLathe({ profile, holdsSquares }: Lathe): Bounds {
  const [[inner, outer], heights] = rangesOfOutline(profile);
  return boundsAboutY(holdsSquares ? Math.sqrt(Math.max(0, outer)) : Math.max(-inner, outer), heights);
}

export function facetsOfLathe({ profile, holdsSquares }: Lathe, segments: number): MeshData {
  const lines = profile.map((curve) =>
    pointsAlong(curve, segments).map(([x, y]) => [holdsSquares ? Math.sqrt(Math.max(0, x)) : Math.abs(x), y]),
  );
  const rises = areaOf(lines) >= 0;
  return facetMesh(lines.flatMap((line) => revolved(rises ? line : line.toReversed(), segments)));
}
