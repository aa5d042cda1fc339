import type { Finish } from '../../../scene/layered/finish';
import type { Interior } from '../../../scene/layered/interior';
import type { BlendMap } from '../../../scene/layered/patterned';
import { isStack, type LayeredTexture } from '../../../scene/layered/texture';
import { readDefaultCamera } from '../camera/index';
import type { Declarations, Statements } from '../language/grammar';
import type { Parser } from '../language/parser';
import { readBlendMap } from '../patterns/index';
import { BARE_COAT, type Coat, readMaterial } from './coat';
import { readFinish } from './finish';
import { readInterior } from './interior';
import { readLayerBlock, readTexture, readTextures, textureKind } from './texture';

declare module '../language/values' {
  interface Declarables {
    texture: LayeredTexture;
    texture_map: BlendMap<LayeredTexture>;
    finish: Finish;
    interior: Interior;
    material: Coat;
  }
}

export const STATEMENTS: Statements = { default: readDefault };

export const DECLARATIONS: Declarations = {
  texture: (parser) => ({ kind: 'texture', value: readTextures(parser) }),
  texture_map: (parser) => ({ kind: 'texture_map', value: readBlendMap(parser, textureKind(parser)) }),
  finish: (parser) => ({
    kind: 'finish',
    value: readFinish(parser, parser.draft.materials.defaultTexture.layers[0].finish),
  }),
  interior: (parser) => ({ kind: 'interior', value: readInterior(parser) }),
  material: (parser) => ({ kind: 'material', value: readMaterial(parser, BARE_COAT) }),
};

function readDefault(parser: Parser): void {
  const draft = parser.draft.materials;
  parser.open();
  while (!parser.accept('}')) {
    if (parser.accept('camera')) readDefaultCamera(parser);
    // Its importance only says where POV-Ray should spend its rays.
    else if (parser.accept('radiosity')) parser.skipBlock();
    else {
      const texture = parser.accept('texture')
        ? readTexture(parser)
        : readLayerBlock(parser, draft.defaultTexture);
      if (!texture) parser.expected("a texture, a part of one, a camera or '}'");
      if (!isStack(texture) || texture.layers.length > 1)
        parser.fail('the default texture must be one plain layer');
      draft.defaultTexture = texture;
    }
  }
}
