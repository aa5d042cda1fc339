import { type Bounds, boundsOfRanges } from '../bounds';
import { type Curve, pointOn, rangeOf } from '../free-form/curve';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { circle, type Facet, quadsOf, shares } from '../tessellate/rows';
import { add, cross, length, scale, subtract, unit, type Vec3 } from '../vector';

/** All that a ball covers as it moves along curves of x, y, z and radius. */
export interface SphereSweep extends ShapeBase {
  kind: 'sphereSweep';
  path: readonly Curve[];
}

export function boundsOfSphereSweep({ path }: SphereSweep): Bounds {
  const sides = path.flatMap((curve) =>
    [-1, 1].map((side) => curve.map((ball) => [0, 1, 2].map((axis) => ball[axis] + side * ball[3]))),
  );
  return boundsOfRanges([0, 1, 2].map((axis) => rangeOf(sides, axis)));
}

export function facetsOfSphereSweep({ path }: SphereSweep, segments: number): MeshData {
  return facetMesh(path.flatMap((curve, i) => facetsOfTube(curve, segments, i === 0, i === path.length - 1)));
}

/** Rings round the path, and half a ball at each end that does not run on smoothly. */
function facetsOfTube(curve: Curve, segments: number, isFirst: boolean, isLast: boolean): Facet[] {
  const centerAt = (place: number): Vec3 => pointOn(curve, place).slice(0, 3) as unknown as Vec3;
  const isStraight = curve.length === 2;
  const half = shares(Math.ceil(segments / 4)).map((share) => (share * Math.PI) / 2);
  const stations = [
    ...(isFirst || isStraight ? half.slice(1).toReversed() : []).map((tilt) => [0, -tilt]),
    ...shares(isStraight ? 1 : Math.ceil(segments / 4)).map((place) => [place, 0]),
    ...(isLast || isStraight ? half.slice(1) : []).map((tilt) => [1, tilt]),
  ];
  const ring = circle(segments);
  let side: Vec3 = [0.48, 0.6, 0.64];
  return quadsOf(
    stations.map(([place, tilt]) => {
      const step = subtract(centerAt(place + 1e-4), centerAt(place - 2e-4));
      const ahead: Vec3 = length(step) > 0 ? unit(step) : [0, 0, 1];
      const up = unit(cross(ahead, side));
      side = cross(up, ahead);
      const radius = Math.abs(pointOn(curve, place)[3]);
      const middle = add(centerAt(place), scale(ahead, radius * Math.sin(tilt)));
      return ring.map(([x, y]) =>
        add(middle, scale(add(scale(side, x), scale(up, y)), radius * Math.cos(tilt))),
      );
    }),
  );
}
