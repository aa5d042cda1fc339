import type { Turbulence } from '../scene/layered/turbulence';
import type { Vec3 } from '../scene/vector';
import { Tracer } from './tracer';
import { patternsOf } from './upload/patterns';

/** The kernel's turbulence, for a reader that needs it before there is a scene. */
export class TurbulenceProbe {
  private readonly tracer = new Tracer();
  private readonly lattice = patternsOf(this.tracer).lattice();

  vectorAt({ octaves, omega, lambda }: Turbulence, point: Vec3): Vec3 {
    const { tracer } = this;
    const staged = tracer.stage(point);
    tracer.api.probeTurbulence(this.lattice, octaves, omega, lambda, staged);
    const [x, y, z] = new Float64Array(tracer.bytesAt(staged, 0).buffer, staged, 3);
    return [x, y, z];
  }
}
