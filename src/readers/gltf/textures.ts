import { type GLTF, type Root, type Texture, TextureInfo } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import type { ImageTexture, PhysicalTextures, Wrap } from '../../scene/physical-material';
import type { NamedFiles } from '../named-files';
import { decodeTexture } from '../texture-picture';
import { isDataUri, readUri } from './document';
import { checkFinite } from './values';

export type TextureSlots = { [Name in keyof PhysicalTextures]: [Texture | null, TextureInfo | null] };

const WRAPS: Record<number, Wrap> = {
  [TextureInfo.WrapMode.CLAMP_TO_EDGE]: 'clamp',
  [TextureInfo.WrapMode.MIRRORED_REPEAT]: 'mirror',
};

/** Decodes each picture once, when a material that is drawn first asks for it. */
export class Textures {
  private readonly pictures = new Map<Texture, RgbaPicture | undefined>();

  constructor(
    private readonly root: Root,
    private readonly images: GLTF.IImage[],
    private readonly files: NamedFiles,
    private readonly notify: Notify,
  ) {}

  /** `texCoords` are the two sets of a primitive's coordinates that the textures' `uvSet` counts in. */
  async fill(slots: TextureSlots): Promise<{ textures: PhysicalTextures; texCoords: number[] }> {
    const used = Object.entries(slots).flatMap(([name, [texture, info]]) =>
      texture && info ? [{ name, texture, info }] : [],
    );
    const sets = [...new Set(used.map(({ info }) => texCoordOf(info)))];
    const texCoords = sets.every((set) => set === 0 || set === 1) ? [0, 1] : sets.slice(0, 2);
    const textures: PhysicalTextures = {};
    for (const { name, texture, info } of used) {
      const uvSet = texCoords.indexOf(texCoordOf(info));
      if (uvSet !== 0 && uvSet !== 1) {
        this.notify('a texture on a third set of coordinates in one material is left out');
        continue;
      }
      const picture = await this.pictureOf(texture);
      if (picture) textures[name as keyof PhysicalTextures] = { picture, uvSet, ...samplingOf(info) };
    }
    return { textures, texCoords };
  }

  private async pictureOf(texture: Texture): Promise<RgbaPicture | undefined> {
    if (!this.pictures.has(texture)) {
      const index = this.root.listTextures().indexOf(texture);
      const { uri } = this.images[index];
      const bytes = texture.getImage() ?? (uri ? readUri(uri, this.files) : undefined);
      const name = uri && !isDataUri(uri) ? uri : `images[${index}]`;
      this.pictures.set(texture, await decodeTexture(name, bytes, this.notify));
    }
    return this.pictures.get(texture);
  }
}

function transformOf(info: TextureInfo): Transform | null {
  return info.getExtension<Transform>('KHR_texture_transform');
}

function texCoordOf(info: TextureInfo): number {
  return transformOf(info)?.getTexCoord() ?? info.getTexCoord();
}

function samplingOf(info: TextureInfo): Omit<ImageTexture, 'picture'> {
  const wrap = [WRAPS[info.getWrapS()] ?? 'repeat', WRAPS[info.getWrapT()] ?? 'repeat'] as const;
  const isPixelated = info.getMagFilter() === TextureInfo.MagFilter.NEAREST;
  const placing = transformOf(info);
  if (!placing) return { wrap, isPixelated };
  const [[scaleU, scaleV], [shiftU, shiftV]] = [placing.getScale(), placing.getOffset()];
  const [cos, sin] = [Math.cos(placing.getRotation()), Math.sin(placing.getRotation())];
  const transform = [cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, shiftU, shiftV] as const;
  return { wrap, isPixelated, transform: checkFinite('a texture transform', transform) };
}
