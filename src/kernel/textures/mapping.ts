import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { keepVector } from '../patterns/kept';
import { MappingKind } from '../shared/kinds';
import { Chart, cylindricalChart, planarChart, sphericalChart } from './chart';

/** See `Mapping` in the scene model. */
@unmanaged
export class Mapping {
  kind: MappingKind = MappingKind.Own;
  origin!: Vec3;
  axisU!: Vec3;
  axisV!: Vec3;

  /** For every kind but a shape's own. */
  chartAt(point: Vec3): Chart {
    const offset = point.minus(this.origin);
    if (this.kind === MappingKind.Planar) return planarChart(offset, this.axisU, this.axisV);
    const pole = this.axisV.unit();
    const start = pole.cross(this.axisU).cross(pole).unit();
    if (this.kind === MappingKind.Spherical) return sphericalChart(offset, start, pole);
    return cylindricalChart(offset, start, pole);
  }
}

/** `vectors` holds the origin and the two axes, or is 0 for a shape's own mapping. */
export function createMapping(kind: MappingKind, vectors: usize): usize {
  const mapping = create<Mapping>();
  mapping.kind = kind;
  if (vectors !== 0) {
    mapping.origin = keepVector(vectors, 0);
    mapping.axisU = keepVector(vectors, 1);
    mapping.axisV = keepVector(vectors, 2);
  }
  return changetype<usize>(mapping);
}
