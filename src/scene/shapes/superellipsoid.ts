import { type Bounds, boundsAboutY } from '../bounds';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { circle, quadsOf } from '../tessellate/rows';
import type { Vec3 } from '../vector';

/** Where `(|x|^a + |y|^a)^(b/a) + |z|^b = 1`. Powers of 2 give a sphere. */
export interface Superellipsoid extends ShapeBase {
  kind: 'superellipsoid';
  powers: readonly [a: number, b: number];
}

export function boundsOfSuperellipsoid(): Bounds {
  return boundsAboutY(1);
}

/** Corners lie at even angles from the centre, eight of which are its sharpest. */
export function facetsOfSuperellipsoid({ powers }: Superellipsoid, segments: number): MeshData {
  const count = 8 * Math.ceil(segments / 8);
  const [round, axial] = powers.map((power) =>
    circle(count).map((point) => {
      const [a, b] = point.map(Math.abs).sort((x, y) => x - y);
      return point.map((value) => value / (b * (1 + (a / b) ** power) ** (1 / power)));
    }),
  );
  const meridian = axial.slice(0, count / 2 + 1);
  return facetMesh(
    quadsOf(meridian.map(([z, radius]) => round.map(([x, y]): Vec3 => [radius * x, radius * y, -z]))),
  );
}
