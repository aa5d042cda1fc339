import { OptionError } from '../../runtime/errors';
import type { Finish } from '../../scene/layered/finish';
import type { Halo } from '../../scene/layered/halo';
import type { Interior, Optics } from '../../scene/layered/interior';
import type { Lamp } from '../../scene/layered/lamp';
import { isClear, type LayeredMaterial } from '../../scene/layered/material';
import { isStack, type Layer, type LayeredTexture } from '../../scene/layered/texture';
import { BLACK } from '../../scene/vector';
import type { Tracer } from '../tracer';
import { uploadFilling } from './fillings';
import { uploadInverse } from './inverse';
import { patternsOf } from './patterns';

const NONE = 0;

export function createLayeredMaterial(tracer: Tracer, material: LayeredMaterial): number {
  const { api } = tracer;
  const { texture, backTexture = texture, interior, lights } = material;
  const address = api.createLayeredMaterial(
    uploadTexture(tracer, texture.value),
    uploadTexture(tracer, backTexture.value),
    interior ? uploadInterior(tracer, interior.value) : NONE,
    material.body,
    material.isHollow ?? false,
    material.isUvMapped ?? false,
    material.isLitFromBehind ?? false,
    material.parts !== undefined,
  );
  const contentsPlacement = interior ? interior.placement : material.haloPlacement;
  if (texture.placement || backTexture.placement || contentsPlacement) {
    api.placeMaterial(
      address,
      uploadInverse(tracer, texture.placement),
      uploadInverse(tracer, backTexture.placement),
      uploadInverse(tracer, contentsPlacement),
    );
  }
  if (lights || material.ignoresGlobalLights) {
    const chain = lights ? tracer.once(lights, () => chainLamps(tracer, lights)) : NONE;
    api.setLocalLamps(address, chain, lights?.length ?? 0, material.ignoresGlobalLights ?? false);
  }
  api.prepareMaterial(address, uploadLayerInterior(tracer, someTopLayer(texture.value)), isClear(material));
  return address;
}

/** Of lamps that have been uploaded. */
export function chainLamps(tracer: Tracer, lamps: readonly Lamp[]): number {
  const refuse = (): number => {
    throw new OptionError("a material's lights must be among the scene's");
  };
  return lamps.reduceRight((chain, lamp) => tracer.api.prependLamp(chain, tracer.once(lamp, refuse)), NONE);
}

function someTopLayer(texture: LayeredTexture): Layer {
  return isStack(texture) ? texture.layers[0] : someTopLayer(texture.map[0].entry);
}

function uploadTexture(tracer: Tracer, texture: LayeredTexture): number {
  const { api } = tracer;
  return tracer.once(texture, () => {
    if (!isStack(texture))
      return api.createPatternedTexture(
        patternsOf(tracer).patterned(texture, (entry) => uploadTexture(tracer, entry)),
      );
    const top = texture.layers.reduceRight((below, layer) => createLayer(tracer, layer, below), NONE);
    return api.createStack(top, texture.isTinting ?? false);
  });
}

function createLayer(tracer: Tracer, layer: Layer, below: number): number {
  const patterns = patternsOf(tracer);
  return tracer.api.createLayer(
    below,
    patterns.pigment(layer.pigment),
    layer.normal ? patterns.normal(layer.normal) : NONE,
    tracer.once(layer.finish, () => createFinish(tracer, layer.finish)),
    uploadLayerInterior(tracer, layer),
    layer.losesFilter ?? false,
  );
}

function createFinish(tracer: Tracer, finish: Finish): number {
  const { api } = tracer;
  const { diffuse, backDiffuse, diffuseGain, brilliance, graininess, conservesEnergy, reflection, film } =
    finish;
  const address = api.createFinish(
    diffuse,
    backDiffuse,
    diffuseGain,
    brilliance,
    graininess,
    conservesEnergy,
  );
  api.setFinishColors(
    address,
    tracer.stage([...finish.ambient, ...finish.emission, ...reflection.least, ...reflection.most]),
  );
  api.setHighlights(
    address,
    finish.phong,
    finish.phongPower,
    finish.specular,
    finish.specularPower,
    finish.metallic,
  );
  api.setReflectionCurve(
    address,
    reflection.falloff,
    reflection.isFresnel,
    reflection.power,
    reflection.metallic,
  );
  api.setFilm(address, film.amount, film.thickness, film.turbulence);
  return address;
}

function uploadInterior(tracer: Tracer, interior: Interior): number {
  return tracer.once(interior, () =>
    createInterior(tracer, interior, true, uploadFilling(tracer, interior.media, [])),
  );
}

function uploadLayerInterior(tracer: Tracer, layer: Layer): number {
  const { finish, halos } = layer;
  return tracer.once(halos.length > 0 ? layer : finish.optics, () =>
    createLayerInterior(tracer, finish.optics, halos),
  );
}

function createLayerInterior(tracer: Tracer, optics: Optics, halos: readonly Halo[]): number {
  const { clarity = 0, fadePower = 0 } = optics;
  const bends = clarity > 0;
  const settled = {
    ...optics,
    clarity: bends ? clarity : 1,
    fadeDistance: fadePower > 0 ? optics.fadeDistance : 0,
  };
  return createInterior(tracer, settled, bends, uploadFilling(tracer, [], halos));
}

function createInterior({ api }: Tracer, optics: Optics, bends: boolean, contents: number): number {
  const {
    refractiveIndex,
    clarity = 1,
    causticPower = 0,
    fadeDistance,
    fadePower = 0,
    fadeColor = BLACK,
  } = optics;
  const address = api.createInterior(refractiveIndex || 1, bends, clarity, causticPower, contents);
  if (fadeDistance) api.setInteriorFade(address, fadeDistance, fadePower, ...fadeColor);
  return address;
}
