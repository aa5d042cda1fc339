import { containsPoint } from '../bvh/containment';
import { Group } from '../bvh/group';
import { Formula } from '../functions/formula';
import { fraction, saturate } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { Hit } from '../shading/hit';
import { FieldKind } from '../shared/pattern-kinds';
import { Bricks, Cubes, hexagonAt, squareAt, triangleAt } from './blocks';
import { Crackle } from './crackle';
import { wrappedAbove } from './curves';
import { boxedAt, Gradient, leopardAt, Quilt, radialAt } from './geometric';
import { GoldenTiling } from './golden-tiling';
import { Grain } from './grains';
import { ImageMap } from './image-map';
import { Fold, Noise } from './noise';
import { Orbits } from './orbit';
import { Pigment } from './pigment';
import { cubeFaceOf } from './projection';
import { Ripples } from './ripples';
import { incidenceAt, Slope } from './slopes';
import { Reference, Source } from './source';
import { Tiling } from './tiling';
import { Tint } from './tint';
import { Voxels } from './voxels';

export function targetOf<T>(source: Source): T {
  return changetype<T>(changetype<Reference>(source).target);
}

/** Before any wave. Patterns of the surface give 0 where there is none. */
export function sourceValueAt(source: Source, point: Vec3, hit: Hit | null): f64 {
  switch (source.kind) {
    case FieldKind.Agate:
      return changetype<Grain>(source).agateAt(point);
    case FieldKind.Aoi:
      return hit === null ? 0 : incidenceAt(hit);
    case FieldKind.Boxed:
      return boxedAt(point);
    case FieldKind.Bozo:
    case FieldKind.Bumps:
    case FieldKind.Spotted:
      return targetOf<Noise>(source).valueAt(point);
    case FieldKind.Brick:
      return changetype<Bricks>(source).valueAt(point);
    case FieldKind.Cells:
      return changetype<Cubes>(source).randomAt(point);
    case FieldKind.Checker:
      return changetype<Cubes>(source).parityAt(point);
    case FieldKind.Crackle:
      return changetype<Crackle>(source).valueAt(point);
    case FieldKind.Cubic:
      return cubeFaceOf(point);
    case FieldKind.Cylindrical:
      return saturate(1 - sqrt(point.x * point.x + point.z * point.z));
    case FieldKind.Dents:
      return dentAt(targetOf<Noise>(source), point);
    case FieldKind.Formula:
      return wrappedAbove(targetOf<Formula>(source).valueAt(point));
    case FieldKind.Fractal:
      return changetype<Orbits>(source).valueAt(point);
    case FieldKind.GoldenTiling:
      return changetype<GoldenTiling>(source).valueAt(point);
    case FieldKind.Gradient:
      return changetype<Gradient>(source).valueAt(point);
    case FieldKind.Granite:
      return targetOf<Noise>(source).sumAt(point, 4, 6, 0.5, 2, Fold.Creased);
    case FieldKind.Hexagon:
      return hexagonAt(point);
    case FieldKind.Image:
      return changetype<ImageMap>(source).valueAt(point);
    case FieldKind.Inside:
      return containsPoint(targetOf<Group>(source), point) ? 1 : 0;
    case FieldKind.Leopard:
      return leopardAt(point);
    case FieldKind.Marble:
      return changetype<Grain>(source).marbleAt(point);
    case FieldKind.MirroredGradient:
      return changetype<Gradient>(source).mirroredAt(point);
    case FieldKind.Onion:
      return fraction(point.length());
    case FieldKind.Pigment:
      return greyAt(targetOf<Pigment>(source), point, hit);
    case FieldKind.Planar:
      return saturate(1 - abs(point.y));
    case FieldKind.Quilted:
      return changetype<Quilt>(source).valueAt(point);
    case FieldKind.Radial:
      return radialAt(point);
    case FieldKind.Ripples:
      return changetype<Ripples>(source).valueAt(point);
    case FieldKind.Slope:
      return hit === null ? 0 : changetype<Slope>(source).valueAt(point, hit);
    case FieldKind.Spherical:
      return saturate(1 - point.length());
    case FieldKind.Spiral1:
    case FieldKind.Spiral2:
      return changetype<Grain>(source).spiralAt(point);
    case FieldKind.Square:
      return squareAt(point);
    case FieldKind.Tiling:
      return changetype<Tiling>(source).valueAt(point);
    case FieldKind.Triangular:
      return triangleAt(point);
    case FieldKind.Voxels:
      return changetype<Voxels>(source).valueAt(point);
    case FieldKind.Wood:
      return changetype<Grain>(source).woodAt(point);
    case FieldKind.Wrinkles:
      return targetOf<Noise>(source).sumAt(point, 1, 10, 0.5, 2, Fold.Wrinkled) / 2;
    default:
      return 0;
  }
}

export function dentAt(noise: Noise, point: Vec3): f64 {
  const value = noise.valueAt(point);
  return value * value * value;
}

function greyAt(pigment: Pigment, point: Vec3, hit: Hit | null): f64 {
  const tint = borrow<Tint>();
  return pigment.colorAt(point, hit, tint) ? tint.grey : 0;
}
