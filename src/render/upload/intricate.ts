import { ComplexMap } from '../../kernel/shared/complex-functions';
import type { Faces } from '../../kernel/shared/kinds';
import { LimitError } from '../../runtime/errors';
import type { BicubicPatch } from '../../scene/shapes/bicubic-patch';
import { MAX_PATCH_HALVINGS } from '../../scene/shapes/bicubic-patch';
import type { HeightField } from '../../scene/shapes/height-field';
import type { ComplexFunction, Julia } from '../../scene/shapes/julia';
import { escapeRadiusOf, reachOf } from '../../scene/shapes/julia';
import { flankOf } from '../../scene/shapes/ovus';
import { geometryOf, type IntricateShape } from '../../scene/shapes/table';
import type { Tracer } from '../tracer';
import { addFunctionShape } from './formulas';
import { addSphereSweep, isClosed, uploadOutline } from './free-form-curves';
import type { MaterialUploader } from './materials';
import { addAlgebraic, addBlob, addQuadric } from './solids';

/** They take about a gigabyte. */
const MAX_PATCH_FACETS = 16_000_000;

const COMPLEX_MAPS: Record<ComplexFunction, ComplexMap> = {
  square: ComplexMap.Square,
  reciprocal: ComplexMap.Reciprocal,
  power: ComplexMap.Power,
  exp: ComplexMap.Exp,
  log: ComplexMap.Log,
  sin: ComplexMap.Sin,
  cos: ComplexMap.Cos,
  tan: ComplexMap.Tan,
  asin: ComplexMap.Asin,
  acos: ComplexMap.Acos,
  atan: ComplexMap.Atan,
  sinh: ComplexMap.Sinh,
  cosh: ComplexMap.Cosh,
  tanh: ComplexMap.Tanh,
  asinh: ComplexMap.Asinh,
  acosh: ComplexMap.Acosh,
  atanh: ComplexMap.Atanh,
};

/** Adds the shape to the kernel's current group. */
export function addIntricate(
  tracer: Tracer,
  materials: MaterialUploader,
  shape: IntricateShape,
  material: number,
  faces: Faces,
): void {
  const { api } = tracer;
  const box = (): number => {
    const { min, max } = geometryOf(shape).bounds(shape);
    return tracer.stage([...min, ...max]);
  };
  switch (shape.kind) {
    case 'lathe': {
      if (shape.profile.length === 0) break;
      const profile = tracer.once(shape.profile, () => uploadOutline(tracer, shape.profile, shape.hasLids));
      api.addLathe(material, faces, box(), profile, shape.holdsSquares ?? false, isClosed(shape.profile));
      break;
    }
    case 'prism': {
      if (shape.outline.length === 0) break;
      const { from, to, shift: [x, y] = [0, 0], isConic = false, isOpen = false } = shape;
      const outline = tracer.once(shape.outline, () => uploadOutline(tracer, shape.outline));
      api.addPrism(
        material,
        faces,
        box(),
        outline,
        shape.axis === 'y' ? 1 : 2,
        from,
        to,
        x,
        y,
        isConic,
        isOpen,
      );
      break;
    }
    case 'superellipsoid':
      api.addSuperellipsoid(material, faces, box(), ...shape.powers);
      break;
    case 'ovus': {
      const { radius, setback, height } = flankOf(shape);
      api.addOvus(material, faces, box(), shape.bottomRadius, shape.topRadius, radius, setback, height);
      break;
    }
    case 'sphereSweep':
      addSphereSweep(tracer, shape, material, faces);
      break;
    case 'heightField': {
      if (shape.waterLevel > geometryOf(shape).bounds(shape).max[1]) break;
      const terrain = tracer.once(shape.heights, () => uploadTerrain(tracer, shape));
      api.addHeightField(
        material,
        faces,
        box(),
        terrain,
        shape.isSmooth,
        ...(shape.proportions ?? ([1, 1, 1] as const)),
      );
      break;
    }
    case 'bicubicPatch':
      addPatch(tracer, shape, material, faces);
      break;
    case 'julia':
      addJulia(tracer, shape, material, faces);
      break;
    case 'blob':
      addBlob(tracer, materials, shape, material, faces);
      break;
    case 'quadric':
      addQuadric(tracer, shape, material, faces);
      break;
    case 'algebraic':
      addAlgebraic(tracer, shape, material, faces);
      break;
    case 'isosurface':
      addFunctionShape(tracer, shape, material, faces);
      break;
    default:
      shape satisfies never;
  }
}

function uploadTerrain(tracer: Tracer, { heights, columns }: HeightField): number {
  const address = tracer.api.allocate(heights.byteLength);
  tracer
    .bytesAt(address, heights.byteLength)
    .set(new Uint8Array(heights.buffer, heights.byteOffset, heights.byteLength));
  return tracer.api.createTerrain(address, columns, heights.length / columns);
}

function addPatch(tracer: Tracer, patch: BicubicPatch, material: number, faces: Faces): void {
  const numbers: number[] = [];
  for (const [x, y, z = 0] of [...patch.points, ...patch.uvCorners]) numbers.push(x, y, z);
  const [rows, columns] = patch.halvings.map((count) => Math.min(count, MAX_PATCH_HALVINGS));
  const spent = tracer.once(addPatch, () => ({ facets: 0 }));
  spent.facets += 2 ** (rows + columns);
  if (spent.facets > MAX_PATCH_FACETS)
    throw new LimitError(
      `the scene's patches are past the limit of ${MAX_PATCH_FACETS} facets; lower their steps`,
    );
  tracer.api.addBicubicPatch(material, faces, tracer.stage(numbers), rows, columns, patch.flatness);
}

function addJulia(tracer: Tracer, julia: Julia, material: number, faces: Faces): void {
  const { formula, constant, slice, step, iterations } = julia;
  const reach = reachOf(julia);
  const numbers = tracer.stage([...constant, ...slice, step, reach, escapeRadiusOf(julia) ** 2, iterations]);
  if (formula.algebra === 'quaternion') {
    tracer.api.addQuaternionJulia(material, faces, reach, numbers, formula.power === 3);
    return;
  }
  const [real, imaginary] = formula.exponent;
  const map = COMPLEX_MAPS[formula.function];
  tracer.api.addHypercomplexJulia(
    material,
    faces,
    reach,
    numbers,
    map,
    real,
    imaginary,
    formula.insideTakesZFromY,
  );
}
