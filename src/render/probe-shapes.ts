import type { Shape } from '../scene/shape';
import type { Vec3 } from '../scene/vector';
import { Tracer } from './tracer';
import { linkPatterns } from './upload/patterns-links';
import { uploadGroup } from './upload/shapes';

/** Answers questions about shapes that have no materials. Each list of them is built once. */
export class ShapeProbe {
  private readonly tracer = linkPatterns(new Tracer());

  contains(shapes: readonly Shape[], point: Vec3): boolean {
    return Boolean(this.tracer.api.isPointInGroup(uploadGroup(this.tracer, shapes), ...point));
  }

  /** The first hit beyond a distance, with the normal that points out of the solid. */
  trace(
    shapes: readonly Shape[],
    origin: Vec3,
    direction: Vec3,
    nearest: number,
  ): { point: Vec3; normal: Vec3 } | undefined {
    const group = uploadGroup(this.tracer, shapes);
    const vectors = this.tracer.stage([...origin, ...direction]);
    if (this.tracer.api.traceGroup(group, vectors, nearest) === Infinity) return undefined;
    const [x, y, z, normalX, normalY, normalZ] = this.tracer.stagingFor(6);
    return { point: [x, y, z], normal: [normalX, normalY, normalZ] };
  }
}
