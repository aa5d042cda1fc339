import type { Faces } from '../../kernel/shared/kinds';
import type { Instance, Shape } from '../../scene/shape';
import type { Combination, Solid } from '../../scene/solids';
import type { Tracer } from '../tracer';
import { addIntricate } from './intricate';
import type { MaterialUploader } from './materials';
import { addMesh, addPolygon, uploadVertexMaterials } from './meshes';

/** Adds a shape that holds no others to the kernel's current group. */
export function addPrimitive(
  tracer: Tracer,
  materials: MaterialUploader,
  shape: Exclude<Shape, Instance | Solid | Combination>,
  material: number,
  faces: Faces,
): void {
  const { api } = tracer;
  switch (shape.kind) {
    case 'sphere':
      api.addSphere(material, faces, shape.center[0], shape.center[1], shape.center[2], shape.radius);
      break;
    case 'cone':
      api.addCone(
        material,
        faces,
        ...shape.base,
        shape.baseRadius,
        ...shape.apex,
        shape.apexRadius,
        shape.isCapped ?? false,
      );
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
    case 'polygon':
      addPolygon(tracer, material, faces, shape);
      break;
    case 'mesh':
      addMesh(tracer, material, faces, shape, uploadVertexMaterials(tracer, materials, shape));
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
    default:
      addIntricate(tracer, materials, shape, material, faces);
  }
}
