import { create } from '../../memory/arena';
import { Normal } from '../../patterns/normal';
import { Patterned } from '../../patterns/patterned';
import { Pigment } from '../../patterns/pigment';
import { Finish } from './finish';
import { Interior } from './interior';

@unmanaged
export class Layer {
  pigment!: Pigment;
  normal: Normal | null = null;
  finish!: Finish;
  /** For a material that has none of its own. */
  interior!: Interior;
  below: Layer | null = null;
  losesFilter: bool = false;
}

/** Either a stack of layers, or a pattern that chooses among other textures. */
@unmanaged
export class Texture {
  top: Layer | null = null;
  patterned!: Patterned;
  isTinting: bool = false;
}

/** `below` and `normal` may be 0. */
export function createLayer(
  below: usize,
  pigment: usize,
  normal: usize,
  finish: usize,
  interior: usize,
  losesFilter: bool,
): usize {
  const layer = create<Layer>();
  layer.below = changetype<Layer | null>(below);
  layer.pigment = changetype<Pigment>(pigment);
  layer.normal = changetype<Normal | null>(normal);
  layer.finish = changetype<Finish>(finish);
  layer.interior = changetype<Interior>(interior);
  layer.losesFilter = losesFilter;
  return changetype<usize>(layer);
}

export function createStack(top: usize, isTinting: bool): usize {
  const texture = create<Texture>();
  texture.top = changetype<Layer>(top);
  texture.isTinting = isTinting;
  return changetype<usize>(texture);
}

export function createPatternedTexture(patterned: usize): usize {
  const texture = create<Texture>();
  texture.patterned = changetype<Patterned>(patterned);
  return changetype<usize>(texture);
}
