import type { Faces } from '../../kernel/shared/kinds';
import { LimitError } from '../../runtime/errors';
import type { Combination, Instance, Shape } from '../../scene/shape';
import type { Tracer } from '../tracer';
import type { MaterialUploader } from './materials';
import { addMesh, addPolygon } from './meshes';

/** A ray lists a blob's balls in its scratch memory. */
const MAX_BLOB_BALLS = 20_000;

/** Adds a shape that holds no others to the kernel's current group. */
export function addPrimitive(
  tracer: Tracer,
  materials: MaterialUploader,
  shape: Exclude<Shape, Instance | Combination>,
  material: number,
  faces: Faces,
): void {
  const { api } = tracer;
  switch (shape.kind) {
    case 'sphere':
      api.addSphere(material, faces, shape.center[0], shape.center[1], shape.center[2], shape.radius);
      break;
    case 'cone':
      api.addCone(material, faces, ...shape.base, shape.baseRadius, ...shape.apex, shape.apexRadius);
      break;
    case 'box':
      api.addBox(material, faces, tracer.stage([...shape.min, ...shape.max]));
      break;
    case 'plane':
      api.addPlane(material, faces, ...shape.point, ...shape.normal);
      break;
    case 'torus':
      api.addTorus(material, faces, ...shape.center, ...shape.axis, shape.ringRadius, shape.tubeRadius);
      break;
    case 'blob': {
      if (shape.balls.length > MAX_BLOB_BALLS)
        throw new LimitError(`a blob is past the limit of ${MAX_BLOB_BALLS} balls`);
      const balls = shape.balls.flatMap(({ center, radius, strength }) => [...center, radius, strength]);
      api.addBlob(material, faces, shape.threshold, tracer.stage(balls), shape.balls.length);
      break;
    }
    case 'polygon':
      addPolygon(tracer, material, faces, shape);
      break;
    case 'mesh':
      addMesh(tracer, material, faces, shape);
      break;
    case 'ring':
      api.addRing(
        material,
        faces,
        ...shape.center,
        ...shape.u,
        ...shape.v,
        shape.innerRadius,
        shape.outerRadius,
      );
      break;
    case 'fractal': {
      const corners = tracer.stage(shape.corners.flat());
      api.addFractal(
        material,
        faces,
        corners,
        shape.subdivisions,
        ...shape.roughness,
        materials.waves(shape.waves),
      );
      break;
    }
  }
}
