// What can be done to a texture that has been read.
import { keepingHeight } from '../../../scene/layered/normal';
import { transformPatterned } from '../../../scene/layered/patterned';
import { plainColorOf } from '../../../scene/layered/pigment';
import { isStack, type Layer, type LayeredTexture, type LayerStack } from '../../../scene/layered/texture';
import type { Matrix } from '../../../scene/matrix';
import { transformHalo } from '../air/index';
import type { Parser } from '../language/parser';

const MOST_LAYERS = 1000;

/** `upper`, laid over `lower`. */
export function layered(
  parser: Parser,
  lower: LayeredTexture | undefined,
  upper: LayeredTexture,
): LayeredTexture {
  const { stacksTint, upperLayersLoseFilter, transport } = parser.rules;
  const isOneLayer = !isStack(upper) || upper.layers.length === 1;
  if (!lower && (isOneLayer || !upperLayersLoseFilter || !transport.layersTint)) return upper;
  if (!isStack(upper) || (lower && !isStack(lower)))
    parser.fail('a texture of other textures cannot be layered');

  const layers = [...upper.layers, ...(lower?.layers ?? [])];
  if (layers.length > MOST_LAYERS) parser.fail(`this texture is past the limit of ${MOST_LAYERS} layers`);
  if (upperLayersLoseFilter && transport.layersTint) {
    const count = Math.min(upper.layers.length, layers.length - 1);
    for (let index = 0; index < count; index++) layers[index] = { ...layers[index], losesFilter: true };
  }
  return { layers, isTinting: stacksTint || upper.isTinting || lower?.isTinting };
}

export function withTopLayer(stack: LayerStack, top: Layer): LayerStack {
  return top === stack.layers[0] ? stack : { ...stack, layers: stack.layers.with(0, top) };
}

/** Halos stay where they are unless `movesHalos`. */
export function transformTexture(texture: LayeredTexture, matrix: Matrix, movesHalos = true): LayeredTexture {
  if (!isStack(texture)) return transformPatterned(texture, matrix);
  const layers = texture.layers.map((layer) => ({
    ...layer,
    pigment: transformPatterned(layer.pigment, matrix),
    normal: layer.normal && transformPatterned(layer.normal, matrix),
    halos: movesHalos ? layer.halos.map((halo) => transformHalo(halo, matrix)) : layer.halos,
  }));
  return { ...texture, layers };
}

/** For `no_bump_scale`. */
export function keepingBumpHeight(texture: LayeredTexture): LayeredTexture {
  if (!isStack(texture)) return texture;
  const [top] = texture.layers;
  return top.normal ? withTopLayer(texture, { ...top, normal: keepingHeight(top.normal) }) : texture;
}

/** No transform changes it. */
export function isUniform(texture: LayeredTexture): boolean {
  return (
    isStack(texture) &&
    texture.layers.every(
      ({ pigment, normal, halos }) => !normal && halos.length === 0 && plainColorOf(pigment),
    )
  );
}
