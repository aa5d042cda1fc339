import { Transform } from '../../math/transform';
import { composed } from '../frames';
import { Hit, materialFromWorld } from '../hit';
import { Interior } from './interior';
import { LayeredMaterial } from './material';
import { layeredShading } from './settings';
import { entering, isWithin, leaving, refractiveIndexWithin, Within } from './within';

/** What a ray is within once it has passed a hit. */
export function crossing(hit: Hit, interior: Interior, within: Within | null): Within | null {
  const material = changetype<LayeredMaterial>(hit.surface);
  if (within !== null && isWithin(within, material.body)) return leaving(within, material.body);
  return enteringBodyOf(material, interior, interior.contents === 0 ? null : materialFromWorld(hit), within);
}

export function enteringBodyOf(
  material: LayeredMaterial,
  interior: Interior,
  listFromWorld: Transform | null,
  within: Within | null,
): Within {
  const mediaFromWorld = interior.contents !== 0 ? composed(listFromWorld, material.interiorFromList) : null;
  return entering(within, material.body, interior, material.isHollow, mediaFromWorld);
}

/** The refractive index before a body's surface, over that beyond it. */
export function indexRatioAcross(within: Within | null, body: i32, interior: Interior, isLeaving: bool): f64 {
  if (within === null || !isLeaving) return refractiveIndexWithin(within) / interior.refractiveIndex;
  if (within.body === body) return interior.refractiveIndex / refractiveIndexWithin(within.outer);
  return layeredShading().bendsInOverlaps ? interior.refractiveIndex / within.interior.refractiveIndex : 1;
}
