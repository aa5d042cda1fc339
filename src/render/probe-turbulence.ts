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
    tracer.api.probeTurbulence(this.lattice, octaves, omega, lambda, tracer.stage(point));
    const [x, y, z] = tracer.stagingFor(3);
    return [x, y, z];
  }
}
