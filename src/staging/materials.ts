import type { PhysicalMaterial } from '../scene/physical-material';
import type { Shape } from '../scene/shape';
import { scale } from '../scene/vector';

/** A glow this strong fills the screen's range, and still keeps its colour. */
const FULL_GLOW = 1;

/** Converts each physical material once. What was shared stays shared. */
export function withMaterials(
  shapes: readonly Shape[],
  convert: (material: PhysicalMaterial) => PhysicalMaterial,
  known = new Map<object, unknown>(),
): readonly Shape[] {
  const once = <Item extends object>(item: Item, make: () => Item): Item => {
    if (!known.has(item)) known.set(item, make());
    return known.get(item) as Item;
  };
  return once(shapes, () =>
    shapes.map((shape): Shape => {
      const { material } = shape;
      const converted = isPhysical(material) ? once(material, () => convert(material)) : material;
      return {
        ...shape,
        material: converted,
        ...(shape.kind === 'instance' && { shapes: withMaterials(shape.shapes, convert, known) }),
      };
    }),
  );
}

/** The strength of the weakest material that glows; Infinity if none does. */
export function weakestGlow(shapes: readonly Shape[]): number {
  return shapes.reduce((weakest, { material }) => {
    const glow = isPhysical(material) ? Math.max(...material.emissive) : 0;
    return glow > 0 ? Math.min(weakest, glow) : weakest;
  }, Infinity);
}

/** Glow in physical units would all be white, so it is dimmed alike until the weakest has its colour. */
export function withMeteredGlow(shapes: readonly Shape[]): readonly Shape[] {
  const gain = FULL_GLOW / weakestGlow(shapes);
  if (gain === 0 || gain >= 1) return shapes;
  return withMaterials(shapes, (material) => ({ ...material, emissive: scale(material.emissive, gain) }));
}

function isPhysical(material: Shape['material']): material is PhysicalMaterial {
  return material !== undefined && 'kind' in material && material.kind === 'physical';
}
