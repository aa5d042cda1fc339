import { Lamp } from '../../lights/lamp';
import { Transform } from '../../math/transform';
import { create } from '../../memory/arena';
import { Surface } from '../surface';
import { Interior } from './interior';
import { Layer, Texture } from './texture';

/** See `LayeredMaterial` in the scene model. */
@unmanaged
export class LayeredMaterial extends Surface {
  /** What a plain layer lets through, and the share of its own colour that it shows. */
  plainPassed: v128 = f32x4.splat(0);
  plainOpacity: f32 = 0;
  /** Its only layer, if that is the same from every side, and either the same everywhere or opaque. */
  plainLayer: Layer | null = null;
  texture!: Texture;
  backTexture!: Texture;
  /** From the space of the list that holds its shape. Null stands for no change. */
  textureFromList: Transform | null = null;
  backTextureFromList: Transform | null = null;
  interiorFromList: Transform | null = null;
  /** Its own, or else that of a top layer. */
  interior!: Interior;
  localLamps: Lamp | null = null;
  localLampCount: i32 = 0;
  body: i32 = 0;
  /** It is plain, and its finish has no more than diffuse light, white highlights and an even reflection. */
  isSimple: bool = false;
  /** Its plain layer has a pigment or a normal that varies. */
  isPatterned: bool = false;
  hasOwnInterior: bool = false;
  isHollow: bool = false;
  isUvMapped: bool = false;
  isLitFromBehind: bool = false;
  isBlended: bool = false;
  ignoresGlobalLamps: bool = false;
  /** `shadowTransmission` says only that it is not opaque. */
  hasVaryingFilter: bool = false;

  @inline interiorAt(layer: Layer): Interior {
    return this.hasOwnInterior ? this.interior : layer.interior;
  }
}

/** `interior` may be 0. */
export function createLayeredMaterial(
  texture: usize,
  backTexture: usize,
  interior: usize,
  body: i32,
  isHollow: bool,
  isUvMapped: bool,
  isLitFromBehind: bool,
  isBlended: bool,
): usize {
  const material = create<LayeredMaterial>();
  material.texture = changetype<Texture>(texture);
  material.backTexture = changetype<Texture>(backTexture);
  material.hasOwnInterior = interior !== 0;
  material.interior = changetype<Interior>(interior);
  material.body = body;
  material.isHollow = isHollow;
  material.isUvMapped = isUvMapped;
  material.isLitFromBehind = isLitFromBehind;
  material.isBlended = isBlended;
  return changetype<usize>(material);
}

/** Each transform may be 0. */
export function placeMaterial(address: usize, texture: usize, backTexture: usize, interior: usize): void {
  const material = changetype<LayeredMaterial>(address);
  material.textureFromList = changetype<Transform | null>(texture);
  material.backTextureFromList = changetype<Transform | null>(backTexture);
  material.interiorFromList = changetype<Transform | null>(interior);
}

export function setLocalLamps(address: usize, chain: usize, count: i32, ignoresGlobalLamps: bool): void {
  const material = changetype<LayeredMaterial>(address);
  material.localLamps = changetype<Lamp | null>(chain);
  material.localLampCount = count;
  material.ignoresGlobalLamps = ignoresGlobalLamps;
}
