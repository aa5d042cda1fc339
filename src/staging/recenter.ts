import { mat4, productOf } from '../scene/matrix';
import type { Model } from '../scene/model';
import type { Shape } from '../scene/shape';
import { length, subtract, type Vec3 } from '../scene/vector';

/** In sizes of the model. The tracer's boxes are in single precision, and farther out they grow loose and slow. */
const FARTHEST_OFFSET = 100;

/** Moves a model that lies far from the origin, as a survey does, to it. Nothing that is seen changes. */
export function recenter(model: Model, points: Vec3[]): { model: Model; points: Vec3[] } {
  const [anchor] = points;
  const size = Math.max(...points.map((point) => length(subtract(point, anchor))));
  if (length(anchor) <= FARTHEST_OFFSET * size) return { model, points };

  const back = mat4.fromTranslation(mat4.create(), subtract([0, 0, 0], anchor));
  const shapes = model.shapes.map((shape): Shape => {
    if (shape.kind === 'mesh')
      return { ...shape, positions: Float64Array.from(shape.positions, (value, i) => value - anchor[i % 3]) };
    const instance =
      shape.kind === 'instance'
        ? shape
        : { kind: 'instance' as const, shapes: [shape], worldFromObject: mat4.create() };
    return { ...instance, worldFromObject: productOf(back, instance.worldFromObject) };
  });
  const lights = model.lights.map((light) =>
    'position' in light ? { ...light, position: subtract(light.position, anchor) } : light,
  );
  const cameras = model.cameras.map((camera) => ({ ...camera, position: subtract(camera.position, anchor) }));
  return {
    model: { ...model, shapes, lights, cameras },
    points: points.map((point) => subtract(point, anchor)),
  };
}
