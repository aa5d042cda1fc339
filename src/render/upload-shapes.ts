import { Faces } from '../kernel/shared/kinds';
import { LimitError } from '../runtime/errors';
import type { Material } from '../scene/material';
import {
  MAX_PRIMITIVES,
  type MeshData,
  type Polygon,
  primitiveCount,
  type Shape,
  type Sides,
  triangleCount,
} from '../scene/shape';
import { triangulate } from '../scene/triangulate';
import type { Tracer } from './tracer';
import { MaterialUploader } from './upload-materials';

const FACES: Record<Sides, Faces> = { both: Faces.Both, front: Faces.Front, back: Faces.Back };
const NONE = 0;

/** Builds the shapes and their tree in the kernel. `twoSided` shows both sides of every shape. */
export function uploadShapes(tracer: Tracer, shapes: readonly Shape[], twoSided = false): void {
  const capacity = shapes.reduce((sum, shape) => sum + primitiveCount(shape), 0);
  if (capacity > MAX_PRIMITIVES) {
    throw new LimitError(`the scene has ${capacity} shapes, which is past the limit of ${MAX_PRIMITIVES}`);
  }
  const materials = new MaterialUploader(tracer.api);
  tracer.api.beginGroup(capacity);
  for (const shape of shapes) {
    addShape(
      tracer,
      materials,
      shape,
      twoSided ? Faces.Both : FACES[('sides' in shape && shape.sides) || 'both'],
    );
  }
  tracer.api.setRoot(tracer.api.endGroup());
}

function addShape(tracer: Tracer, materials: MaterialUploader, shape: Shape, faces: Faces): void {
  const { api } = tracer;
  const material = materials.material(shape.material as Material);
  switch (shape.kind) {
    case 'sphere':
      api.addSphere(material, faces, shape.center[0], shape.center[1], shape.center[2], shape.radius);
      break;
    case 'cone':
      api.addCone(material, faces, ...shape.base, shape.baseRadius, ...shape.apex, shape.apexRadius);
      break;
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

/** A flat polygon stays whole, since its triangles would be slivers. One that is smooth or warped is cut up. */
function addPolygon(tracer: Tracer, material: number, faces: Faces, { positions, normals }: Polygon): void {
  const cornerCount = positions.length / 3;
  if (
    cornerCount > 3 &&
    !normals &&
    tracer.api.addPolygon(material, faces, tracer.stage(positions), cornerCount)
  )
    return;
  addMesh(tracer, material, faces, {
    positions,
    normals,
    indices: cornerCount > 3 ? triangulate(positions).flat() : undefined,
  });
}

function addMesh(tracer: Tracer, material: number, faces: Faces, mesh: MeshData): void {
  const { positions, normals, indices } = mesh;
  const vertices = normals ? tracer.api.createVertices(normals.length / 3, tracer.stage(normals)) : NONE;
  const [positionsAt, indicesAt] = indices
    ? tracer.stageIndexed(positions, indices)
    : [tracer.stage(positions), NONE];
  tracer.api.addMesh(material, faces, positionsAt, indicesAt, triangleCount(mesh), vertices);
}
