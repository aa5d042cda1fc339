// Finds the short cuts that a material or a scene allows.

import { Lamp } from '../../lights/lamp';
import { white } from '../../math/color';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Tint } from '../../patterns/tint';
import { world } from '../../world';
import { meterBounceLight } from './bounce/meter';
import { bounceLight } from './bounce/settings';
import { Interior } from './interior';
import { LayeredMaterial } from './material';
import { layeredShading } from './settings';
import { addToFilter } from './shadow-filter';
import { Layer } from './texture';
import { startVeil } from './veil';

/**
 * Call it last, and after the shading model is chosen. `topInterior` is that of one of the material's top layers.
 */
export function prepareMaterial(address: usize, topInterior: usize, isClear: bool): void {
  const material = changetype<LayeredMaterial>(address);
  const mark = markScratch();
  if (!material.hasOwnInterior) material.interior = changetype<Interior>(topInterior);
  const isOneStack = !material.isBlended && material.backTexture === material.texture;
  const top = isOneStack ? material.texture.top : null;
  if (top !== null && isPlain(top, isClear || material.isUvMapped)) makePlain(material, top);
  if (isClear) {
    material.hasVaryingFilter = top === null || !filtersEvenly(material, top);
    material.shadowTransmission = material.hasVaryingFilter ? white() : evenFilterOf(material);
    world.hasClearBodies = true;
    if (material.hasVaryingFilter) world.ordersShadows = true;
  }
  releaseScratch(mark);
}

/** Call it once the scene is complete. */
export function prepareLayeredShading(): void {
  const shading = layeredShading();

  let isSimple = shading.bounce === null && !world.ordersShadows;
  let lamp = changetype<Lamp | null>(world.lights);
  while (lamp !== null) {
    if (!lamp.isBare || lamp.meetsAir) isSimple = false;
    lamp = lamp.nextLamp;
  }
  shading.hasSimpleLight = isSimple;
  if (shading.bounce !== null && bounceLight().feedsAmbient) meterBounceLight();
}

function isEven(layer: Layer): bool {
  return layer.pigment.isPlain && layer.normal === null;
}

function isPlain(layer: Layer, mustBeEven: bool): bool {
  const finish = layer.finish;
  if (mustBeEven && !isEven(layer)) return false;
  return finish.reflectsEvenly && layer.below === null && finish.film === 0 && !finish.conservesEnergy;
}

function makePlain(material: LayeredMaterial, layer: Layer): void {
  const pigment = changetype<Tint>(layer.pigment);
  const veil = startVeil(material.texture);
  const finish = layer.finish;
  const isOneSided = !material.isLitFromBehind && finish.backDiffuse === 0;
  const isLambertian = finish.diffuse >= 0 && finish.brilliance === 1 && finish.graininess === 0;
  const hasOwnLamps = material.localLamps !== null || material.ignoresGlobalLamps;
  material.isSimple =
    isOneSided && isLambertian && finish.metallic === 0 && !hasOwnLamps && finish.answersLamps;
  material.plainLayer = layer;
  material.isPatterned = !isEven(layer);
  if (material.isPatterned) {
    material.plainOpacity = 1;
    return;
  }
  material.plainOpacity = veil.opacityOf(pigment, layer);
  veil.add(pigment, layer);
  if (veil.isOpen) material.plainPassed = veil.passed;
}

function filtersEvenly(material: LayeredMaterial, layer: Layer | null): bool {
  if (layer === null) return true;
  const interior = material.interiorAt(layer);
  const isEmpty = interior.causticPower === 0 && interior.fadePerLength === 0 && interior.contents === 0;
  return isEmpty && layer.pigment.isPlain && filtersEvenly(material, layer.below);
}

function evenFilterOf(material: LayeredMaterial): v128 {
  const veil = startVeil(material.texture);
  let layer = material.texture.top;
  while (layer !== null) {
    addToFilter(veil, changetype<Tint>(layer.pigment), layer, material.interiorAt(layer), 1);
    layer = layer.below;
  }
  return veil.passed;
}
