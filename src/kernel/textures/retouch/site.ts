import { inverseOf } from '../../math/placements';
import { Transform } from '../../math/transform';
import { Vec3, vec3 } from '../../math/vec3';
import { Hit } from '../../shading/hit';
import { MediaMaterial } from '../../shading/media/material';
import { MappingKind } from '../../shared/kinds';
import { Chart, chart } from '../chart';
import { Mapping } from '../mapping';
import { ownChart } from '../own-chart';

/** A hit on its way out through the instances round it, in the space that holds the current one. */
@unmanaged
export class Site {
  hit!: Hit;
  /** A copy, to be changed. */
  material!: MediaMaterial;
  /** On the ray's side. */
  normal!: Vec3;
  point!: Vec3;
  hereFromOwn!: Transform;
  hereFromEffect!: Transform;

  get effectPoint(): Vec3 {
    return inverseOf(this.hereFromEffect).point(this.point);
  }

  /** The effect's placement moves u and v, as if they were x and y. */
  chartBy(mapping: Mapping): Chart {
    const isOwn = mapping.kind === MappingKind.Own;
    const plain = isOwn ? ownChart(this.hit) : mapping.chartAt(this.point);
    const alongU = isOwn ? this.hereFromOwn.direction(plain.alongU.unit()) : plain.alongU.unit();
    const alongV = isOwn ? this.hereFromOwn.direction(plain.alongV.unit()) : plain.alongV.unit();
    const placement = this.hereFromEffect;
    const moved = inverseOf(placement).point(vec3(plain.u, plain.v, 0));
    return chart(
      moved.x,
      moved.y,
      alongU.times(placement.xx).plusScaled(alongV, placement.xy),
      alongU.times(placement.yx).plusScaled(alongV, placement.yy),
    );
  }

  /** Blinn, "Simulation of Wrinkled Surfaces", 1978. A pole, where the chart has no directions, is left alone. */
  tilt(place: Chart, slopeU: f64, slopeV: f64): void {
    const normal = this.normal;
    const tilted = normal
      .plusScaled(normal.cross(place.alongV.unit()), slopeU)
      .plusScaled(normal.cross(place.alongU.unit()), -slopeV);
    if (tilted.dot(tilted) > 0) this.normal = tilted.unit();
  }
}
