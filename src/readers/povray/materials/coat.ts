import type { Interior } from '../../../scene/layered/interior';
import type { Placed } from '../../../scene/layered/material';
import { isStack, type LayeredTexture } from '../../../scene/layered/texture';
import type { Matrix } from '../../../scene/matrix';
import type { Parser } from '../language/parser';
import { compose, readTransform } from '../language/transforms';
import { readInterior, transformInterior } from './interior';
import { isUniform, layered, transformTexture } from './layers';
import { LAYER_BLOCKS, readLayerBlock, readTexture } from './texture';

export interface PlacedTexture extends Placed<LayeredTexture> {
  /** Earlier placements, which are now part of its patterns but not of its halos. */
  haloPlacement?: Matrix;
}

/** All that an object's modifiers say of its material. It is never changed. */
export interface Coat {
  texture?: PlacedTexture;
  backTexture?: PlacedTexture;
  interior?: Placed<Interior>;
  isHollow?: boolean;
  isLitFromBehind?: boolean;
  isUvMapped?: boolean;
  /** The coat of the object that this one's is a part of, to a ray that passes through. Default: itself. */
  body?: Coat;
}

export const BARE_COAT: Coat = {};

type Item = (parser: Parser, coat: Coat) => Coat;

const MATERIAL_ITEMS: Readonly<Record<string, Item>> = {
  texture: (parser, coat) => {
    const texture = covered(parser, coat.texture, readTexture(parser));
    return coat === BARE_COAT ? { texture } : { ...coat, texture };
  },
  interior_texture: (parser, coat) => ({
    ...coat,
    backTexture: covered(parser, coat.backTexture, readTexture(parser)),
  }),
  interior: (parser, coat) => ({ ...coat, interior: { value: readInterior(parser, settledInterior(coat)) } }),
};

const ITEMS: Readonly<Record<string, Item>> = {
  ...MATERIAL_ITEMS,
  material: readMaterial,
  hollow: (parser, coat) => ({ ...coat, isHollow: parser.flag() }),
  double_illuminate: (parser, coat) => ({ ...coat, isLitFromBehind: parser.flag() }),
  uv_mapping: (_, coat) => ({ ...coat, isUvMapped: true }),
};

/** Takes one of an object's modifiers, if it is about the material, and gives the changed coat. */
export function readCoatItem(parser: Parser, coat: Coat): Coat | undefined {
  if (!(parser.word in LAYER_BLOCKS)) return readItem(parser, ITEMS, coat);
  const before = coat.texture && settled(coat.texture);
  const stack = before?.value ?? parser.draft.materials.defaultTexture;
  if (!isStack(stack)) parser.fail(`a texture of other textures has no ${parser.word} to change`);
  return { ...coat, texture: { ...before, value: readLayerBlock(parser, stack) ?? stack } };
}

/** From the opening brace. */
export function readMaterial(parser: Parser, before: Coat): Coat {
  parser.open();
  const named = parser.declared('material');
  let coat = named ? withMaterial(parser, before, named) : before;
  while (!parser.accept('}')) {
    const matrix = readTransform(parser);
    coat = matrix
      ? transformMaterial(coat, matrix)
      : (readItem(parser, MATERIAL_ITEMS, coat) ?? parser.expected("an item of a material or '}'"));
  }
  return coat;
}

export function coatOfTexture(texture: LayeredTexture): Coat {
  return { texture: { value: texture } };
}

export function isTextureAlone({
  backTexture,
  interior,
  isHollow,
  isLitFromBehind,
  isUvMapped,
}: Coat): boolean {
  return !backTexture && !interior && isHollow === undefined && isLitFromBehind === undefined && !isUvMapped;
}

export function transformCoat(coat: Coat, matrix: Matrix): Coat {
  if (coat === BARE_COAT) return coat;
  const { texture, backTexture, interior, isUvMapped } = coat;
  const moved = { ...coat };
  if (texture && !isUvMapped && !isUniform(texture.value)) moved.texture = placed(texture, matrix);
  if (backTexture && !isUvMapped) moved.backTexture = placed(backTexture, matrix);
  if (interior?.value.media.length) moved.interior = placed(interior, matrix);
  return moved;
}

/** The coat of an object that lies within others. */
export function inheritCoat(own: Coat, parents: Coat): Coat {
  if (parents === BARE_COAT) return own;
  const isOwnBody = own.interior !== undefined || (own.texture !== undefined && !parents.interior);
  return {
    texture: own.texture ?? parents.texture,
    backTexture: own.backTexture ?? parents.backTexture,
    interior: own.interior ?? parents.interior,
    isHollow: own.isHollow ?? parents.isHollow,
    isLitFromBehind: parents.isLitFromBehind ?? own.isLitFromBehind,
    isUvMapped: own.isUvMapped || parents.isUvMapped,
    body: isOwnBody ? undefined : (parents.body ?? parents),
  };
}

function readItem(parser: Parser, items: Readonly<Record<string, Item>>, coat: Coat): Coat | undefined {
  const read = items[parser.word];
  if (read === undefined) return undefined;
  parser.advance();
  return read(parser, coat);
}

function withMaterial(parser: Parser, coat: Coat, { texture, backTexture, interior }: Coat): Coat {
  return {
    ...coat,
    texture: texture ? covered(parser, coat.texture, texture.value) : coat.texture,
    backTexture: backTexture ? covered(parser, coat.backTexture, backTexture.value) : coat.backTexture,
    interior,
  };
}

/** As in POV-Ray, a material's own transforms leave its interior_texture where it is. */
function transformMaterial(coat: Coat, matrix: Matrix): Coat {
  const texture = coat.texture && settled(coat.texture);
  const interior = settledInterior(coat);
  return {
    ...coat,
    texture: texture && { ...texture, value: transformTexture(texture.value, matrix) },
    interior: interior && { value: transformInterior(interior, matrix) },
  };
}

function covered(parser: Parser, lower: PlacedTexture | undefined, upper: LayeredTexture): PlacedTexture {
  return { value: layered(parser, lower && settled(lower).value, upper) };
}

function placed<T extends Placed<unknown>>(thing: T, matrix: Matrix): T {
  return { ...thing, placement: compose(thing.placement, matrix) };
}

/** Makes the placement a part of the texture, so that what is added next starts out unplaced. */
function settled(texture: PlacedTexture): PlacedTexture {
  const { value, placement, haloPlacement } = texture;
  if (!placement) return texture;
  return {
    value: transformTexture(value, placement, false),
    haloPlacement: compose(haloPlacement, placement),
  };
}

function settledInterior({ interior }: Coat): Interior | undefined {
  return interior?.placement ? transformInterior(interior.value, interior.placement) : interior?.value;
}
