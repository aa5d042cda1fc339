import type { MeshData } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { add, cross, length, scale, subtract, unit, type Vec3 } from '../vector';
import { boundsOfFreeForm } from './bounds';
import { type Curve, pointOn } from './curve';
import { flankOf } from './ovus';
import { areaOf, type Facet, pointsAlong } from './polylines';
import { facetsOfPrism } from './prism-facets';
import type { BicubicPatch, FreeFormShape, HeightField, Lathe, Ovus, Superellipsoid } from './shape';

/** Flat facets whose corners run counter-clockwise from outside. `segments` go once round a circle. */
export function facetsOfFreeForm(shape: FreeFormShape, segments: number): MeshData | undefined {
  switch (shape.kind) {
    case 'lathe':
      return facetMesh(facetsOfLathe(shape, segments));
    case 'prism':
      return facetsOfPrism(shape, segments);
    case 'superellipsoid':
      return facetMesh(facetsOfSuperellipsoid(shape, segments));
    case 'ovus':
      return facetMesh(facetsOfOvus(shape, segments));
    case 'sphereSweep':
      return facetMesh(
        shape.path.flatMap((curve, i) => facetsOfTube(curve, segments, i === 0, i === shape.path.length - 1)),
      );
    case 'heightField':
      return facetMesh(facetsOfHeightField(shape, segments));
    case 'bicubicPatch':
      return facetMesh(facetsOfPatch(shape, segments));
    case 'julia':
      return undefined;
  }
}

/** From 0 to 1 in so many steps. */
function shares(steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => i / steps);
}

function circle(segments: number): [cosine: number, sine: number][] {
  return shares(segments).map((turn) => [
    Math.cos(2 * Math.PI * (turn % 1)),
    Math.sin(2 * Math.PI * (turn % 1)),
  ]);
}

/** The front is the side from which a row runs to the right and the rows upwards. */
function quadsOf(rows: readonly (readonly Vec3[])[]): Facet[] {
  return rows
    .slice(1)
    .flatMap((above, j) =>
      above.slice(1).map((_, i) => [rows[j][i], rows[j][i + 1], above[i + 1], above[i]]),
    );
}

/** A profile that rises has the outside on its right. */
function revolved(profile: readonly (readonly number[])[], segments: number): Facet[] {
  const ring = circle(segments);
  return quadsOf(
    profile.map(([radius, y]) => ring.map(([cosine, sine]): Vec3 => [radius * cosine, y, -radius * sine])),
  );
}

function facetsOfLathe({ profile, holdsSquares }: Lathe, segments: number): Facet[] {
  const lines = profile.map((curve) =>
    pointsAlong(curve, segments).map(([x, y]) => [holdsSquares ? Math.sqrt(Math.max(0, x)) : Math.abs(x), y]),
  );
  const rises = areaOf(lines) >= 0;
  return lines.flatMap((line) => revolved(rises ? line : line.toReversed(), segments));
}

/** Corners lie at even angles from the centre, eight of which are its sharpest. */
function facetsOfSuperellipsoid({ powers }: Superellipsoid, segments: number): Facet[] {
  const count = 8 * Math.ceil(segments / 8);
  const [round, axial] = powers.map((power) =>
    circle(count).map((point) => {
      const [a, b] = point.map(Math.abs).sort((x, y) => x - y);
      return point.map((value) => value / (b * (1 + (a / b) ** power) ** (1 / power)));
    }),
  );
  const meridian = axial.slice(0, count / 2 + 1);
  return quadsOf(meridian.map(([z, radius]) => round.map(([x, y]): Vec3 => [radius * x, radius * y, -z])));
}

/** The point whose normal is at a given latitude lies on the ball or flank that has that normal. */
function facetsOfOvus(ovus: Ovus, segments: number): Facet[] {
  const { bottomRadius, topRadius } = ovus;
  const { radius, setback, height } = flankOf(ovus);
  const profile = shares(Math.ceil(segments / 2)).map((share) => {
    const [outward, upward] = [Math.sin(Math.PI * share), -Math.cos(Math.PI * share)];
    if (upward * setback <= -outward * height) return [bottomRadius * outward, bottomRadius * upward];
    if (upward * setback >= outward * (bottomRadius - height))
      return [topRadius * outward, bottomRadius + topRadius * upward];
    return [radius * outward - setback, height + radius * upward];
  });
  return revolved(profile, segments);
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

function facetsOfHeightField(field: HeightField, segments: number): Facet[] {
  const { heights, columns } = field;
  const [across, away] = [columns - 1, heights.length / columns - 1].map((cells) =>
    shares(Math.min(cells, 4 * segments)).map((share) => [Math.round(share * cells), cells]),
  );
  const rows = across.map(([x, width]) =>
    away.map(([z, depth]): Vec3 => [x / width, heights[(depth - z) * columns + x] / 0x10000, z / depth]),
  );
  const floor = boundsOfFreeForm(field).min[1];
  return quadsOf(rows)
    .flatMap(([a, b, c, d]) => [
      [a, b, d],
      [b, c, d],
    ])
    .filter((corners) => corners.some(([, y]) => y >= field.waterLevel))
    .map((corners) => corners.map(([x, y, z]): Vec3 => [x, Math.max(y, floor), z]));
}

function facetsOfPatch({ points, halvings }: BicubicPatch, segments: number): Facet[] {
  const [down, across] = halvings.map((count) => shares(Math.min(2 ** count, Math.ceil(segments / 3))));
  return quadsOf(
    across.map((v) => {
      const column = [0, 4, 8, 12].map((row) => pointOn(points.slice(row, row + 4), v));
      return down.map((u) => pointOn(column, u) as Vec3);
    }),
  );
}
