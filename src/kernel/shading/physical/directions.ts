import { saturate } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';
import { Hit, refracted } from '../hit';
import { Lobes } from './lobes';
import { PhysicalMaterial } from './material';

/** A thin wall does not bend light, but a rough one blurs it as it does a reflection. */
export function transmittedDirection(
  hit: Hit,
  material: PhysicalMaterial,
  lobes: Lobes,
  facet: Vec3,
): Vec3 | null {
  if (!material.isSolid) {
    const blur = facet.minus(lobes.normal);
    const bending = saturate(material.refractiveIndex - 1);
    return onSideOf(hit, hit.incoming.plusScaled(blur, -bending).unit(), false);
  }
  const bent = refracted(
    hit.incoming,
    facet,
    hit.isOnFront ? 1 / <f64>material.refractiveIndex : material.refractiveIndex,
  );
  return bent === null ? null : onSideOf(hit, bent, false);
}

/** Folds a direction over to the viewer's side of the surface, or the far one, so that no light is lost. */
export function onSideOf(hit: Hit, direction: Vec3, isViewersSide: bool): Vec3 {
  const goesOn = hit.geometricNormal.dot(direction) < 0 === hit.geometricNormal.dot(hit.incoming) < 0;
  return goesOn === !!isViewersSide ? direction.mirrored(hit.geometricNormal) : direction;
}
