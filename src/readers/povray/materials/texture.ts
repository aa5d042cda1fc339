import {
  isStack,
  type Layer,
  type LayeredTexture,
  type LayerStack,
  nestingOf,
} from '../../../scene/layered/texture';
import { readHalo } from '../air/index';
import type { Parser } from '../language/parser';
import { readTransform } from '../language/transforms';
import {
  checkerOf,
  type PatternedKind,
  readBareNormalItem,
  readBarePigmentItem,
  readMaterialMap,
  readNormal,
  readPatterned,
  readPigment,
} from '../patterns/index';
import { readBareFinishItem, readFinish } from './finish';
import { keepingBumpHeight, layered, transformTexture, withTopLayer } from './layers';

/** The tracer's stack must hold them all, for each ray of a chain. */
const MOST_NESTING = 16;

/** Each starts after its keyword, and gives a changed copy of the layer. */
export const LAYER_BLOCKS: Readonly<Record<string, (parser: Parser, layer: Layer) => Layer>> = {
  pigment: (parser, layer) => ({ ...layer, pigment: readPigment(parser, layer.pigment) }),
  normal: (parser, layer) => ({ ...layer, normal: readNormal(parser, layer.normal) }),
  finish: (parser, layer) => ({ ...layer, finish: readFinish(parser, layer.finish) }),
  halo: (parser, layer) => {
    const [defaultHalo] = parser.draft.materials.defaultTexture.layers[0].halos;
    return { ...layer, halos: [...layer.halos, readHalo(parser, defaultHalo)] };
  },
};

export function textureKind(parser: Parser): PatternedKind<LayeredTexture> {
  return { word: 'texture', readEntry: readTextureBody, blank: () => parser.draft.materials.defaultTexture };
}

/** From the opening brace. */
export function readTexture(parser: Parser): LayeredTexture {
  parser.open();
  const texture = readTextureBody(parser);
  parser.close();
  return texture;
}

/** From the first opening brace: a texture, and all those that follow it as layers. */
export function readTextures(parser: Parser): LayeredTexture {
  let texture = layered(parser, undefined, readTexture(parser));
  while (parser.accept('texture')) texture = layered(parser, texture, readTexture(parser));
  return texture;
}

/** Takes a pigment, normal, finish or halo block, if one comes next. */
export function readLayerBlock(parser: Parser, stack: LayerStack): LayerStack | undefined {
  const read = LAYER_BLOCKS[parser.word];
  if (read === undefined) return undefined;
  parser.advance();
  return withTopLayer(stack, read(parser, stack.layers[0]));
}

function readTextureBody(parser: Parser): LayeredTexture {
  let texture = parser.declared('texture') ?? readCompound(parser) ?? parser.draft.materials.defaultTexture;
  while (parser.word !== '}' && parser.word !== ']') {
    const changed =
      (isStack(texture) ? readStackItem(parser, texture) : undefined) ?? readModifier(parser, texture);
    if (!changed) break;
    texture = changed;
  }
  if (nestingOf(texture) > MOST_NESTING)
    parser.fail(`textures are nested past the limit of ${MOST_NESTING} levels`);
  return texture;
}

/** A texture of other textures, if one comes next. */
function readCompound(parser: Parser): LayeredTexture | undefined {
  if (parser.accept('tiles')) return readTiles(parser);
  if (parser.accept('material_map')) return readMaterialMap(parser, textureKind(parser));
  if (parser.rules.texturesTakeBareItems || parser.word in LAYER_BLOCKS) return undefined;
  return readPatterned(parser, textureKind(parser));
}

function readTiles(parser: Parser): LayeredTexture {
  parser.open();
  parser.expect('texture');
  const odd = readTextures(parser);
  parser.expect('tile2');
  parser.expect('texture');
  const even = readTextures(parser);
  parser.close();
  return checkerOf(parser, even, odd);
}

function readModifier(parser: Parser, texture: LayeredTexture): LayeredTexture | undefined {
  if (parser.accept('no_bump_scale')) return keepingBumpHeight(texture);
  if (
    parser.rules.texturesTakeBareItems &&
    readBareFinishItem(parser, parser.draft.materials.defaultTexture.layers[0].finish)
  ) {
    parser.remarkOnce('each texture of a pattern keeps its own finish, so this one is passed over');
    return texture;
  }
  const matrix = readTransform(parser);
  return matrix && transformTexture(texture, matrix);
}

function readStackItem(parser: Parser, stack: LayerStack): LayeredTexture | undefined {
  const changed = readLayerBlock(parser, stack);
  if (changed) return changed;
  const [top] = stack.layers;
  const { texturesTakeBareItems } = parser.rules;
  const layer = readNamedPart(parser, top) ?? (texturesTakeBareItems ? readBareItem(parser, top) : undefined);
  if (layer) return withTopLayer(stack, layer);
  return texturesTakeBareItems ? parser.declared('texture') : undefined;
}

function readNamedPart(parser: Parser, layer: Layer): Layer | undefined {
  const pigment = parser.declared('pigment');
  if (pigment) return { ...layer, pigment };
  const normal = parser.declared('normal');
  if (normal) return { ...layer, normal };
  const finish = parser.declared('finish');
  if (finish) return { ...layer, finish };
  const halo = parser.declared('halo');
  return halo && { ...layer, halos: [halo] };
}

function readBareItem(parser: Parser, layer: Layer): Layer | undefined {
  const pigment = readBarePigmentItem(parser, layer.pigment);
  if (pigment) return { ...layer, pigment };
  const normal = readBareNormalItem(parser, layer.normal);
  if (normal) return { ...layer, normal };
  const finish = readBareFinishItem(parser, layer.finish);
  return finish && { ...layer, finish };
}
