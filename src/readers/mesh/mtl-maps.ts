import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import type { ImageTexture, PhysicalTextures } from '../../scene/physical-material';
import type { NamedFiles } from '../named-files';
import { decodeTexture } from '../texture-picture';
import type { MtlMap, MtlMaterial } from './mtl-parser';

/** A picture and one of its channels, or nothing for full strength. */
type Channel = [RgbaPicture, number] | undefined;

const [RED, GREEN, BLUE, ALPHA] = [0, 1, 2, 3];

export interface MtlTextures {
  textures: PhysicalTextures;
  /** Which of the material's maps could be read. */
  found: Set<keyof MtlMaterial['maps']>;
}

/** Decodes each picture once, and packs MTL's maps into the channels of a physical material's textures. */
export class MtlMaps {
  private readonly pictures = new Map<string, RgbaPicture | undefined>();
  private readonly packed = new Map<string, RgbaPicture>();

  constructor(
    private readonly files: NamedFiles,
    private readonly notify?: Notify,
  ) {}

  async texturesOf({ maps, leftOut }: MtlMaterial): Promise<MtlTextures> {
    const found: MtlTextures['found'] = new Set();
    const load = async (name: keyof typeof maps): Promise<ImageTexture | undefined> => {
      const map = maps[name];
      const picture = map && (await this.pictureOf(map));
      if (!picture) return undefined;
      found.add(name);
      return { picture, ...placing(map) };
    };
    const [color, opacity] = [await load('map_kd'), await load('map_d')];
    const [roughness, metalness] = [await load('map_pr'), await load('map_pm')];
    const textures: PhysicalTextures = {
      baseColor: color,
      emissive: await load('map_ke'),
      normal: await load('norm'),
    };

    // Most exporters write a normal map as `bump`, which was meant for heights.
    const bump = textures.normal ? undefined : await load('bump');
    if (bump && isNormalMap(bump.picture)) textures.normal = bump;
    else if (bump) leftOut.push('bump');

    if (opacity) {
      const alpha = channelOf(opacity, hasAlpha(opacity.picture) ? ALPHA : GREEN);
      const channels = [channelOf(color, RED), channelOf(color, GREEN), channelOf(color, BLUE), alpha];
      textures.baseColor = { ...(color ?? opacity), picture: this.pack(channels) };
    }
    const either = roughness ?? metalness;
    if (either) {
      const picture = this.pack([
        undefined,
        channelOf(roughness, GREEN),
        channelOf(metalness, BLUE),
        undefined,
      ]);
      textures.metallicRoughness = { ...either, picture };
    }
    return { textures: Object.fromEntries(Object.entries(textures).filter(([, texture]) => texture)), found };
  }

  private async pictureOf({ name, namedIn }: MtlMap): Promise<RgbaPicture | undefined> {
    const key = `${namedIn}\n${name}`;
    if (!this.pictures.has(key))
      this.pictures.set(key, await decodeTexture(name, this.files.read(name, namedIn)?.bytes, this.notify));
    return this.pictures.get(key);
  }

  private pack(channels: Channel[]): RgbaPicture {
    const known = [...this.pictures.values()];
    const key = channels.map((channel) => channel && `${known.indexOf(channel[0])}:${channel[1]}`).join();
    const picture = this.packed.get(key) ?? packChannels(channels);
    this.packed.set(key, picture);
    return picture;
  }
}

function channelOf(texture: ImageTexture | undefined, channel: number): Channel {
  return texture && [texture.picture, channel];
}

/** Stretches the smaller pictures to the size of the largest. */
function packChannels(channels: Channel[]): RgbaPicture {
  const pictures = channels.flatMap((channel) => channel?.[0] ?? []);
  const { width, height } = pictures.reduce((a, b) => (b.rgba.length > a.rgba.length ? b : a));
  const rgba = new Uint8Array(width * height * 4).fill(255);
  for (const [to, channel] of channels.entries()) {
    if (!channel) continue;
    const [source, from] = channel;
    for (let y = 0; y < height; y++) {
      const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
      for (let x = 0; x < width; x++)
        rgba[(y * width + x) * 4 + to] =
          source.rgba[(row + Math.floor(((x + 0.5) * source.width) / width)) * 4 + from];
    }
  }
  return { width, height, rgba };
}

/** The options scale and shift a v that runs upwards, and the mesh's runs downwards. */
function placing({ options }: MtlMap): Omit<ImageTexture, 'picture'> {
  const [scaleU = 1, scaleV = 1] = options.get('-s') ?? [];
  const [shiftU = 0, shiftV = 0] = options.get('-o') ?? [];
  const wrap = options.get('-clamp')?.[0] ? 'clamp' : 'repeat';
  return { transform: [scaleU, 0, 0, scaleV, shiftU, 1 - scaleV - shiftV], wrap: [wrap, wrap] };
}

function hasAlpha({ rgba }: RgbaPicture): boolean {
  for (let at = ALPHA; at < rgba.length; at += 4) if (rgba[at] < 255) return true;
  return false;
}

/** Normals point mostly outwards, which is blue. Heights are grey. */
function isNormalMap({ rgba }: RgbaPicture): boolean {
  let blueness = 0;
  for (let at = 0; at < rgba.length; at += 4)
    blueness += rgba[at + BLUE] - (rgba[at + RED] + rgba[at + GREEN]) / 2;
  return blueness / (rgba.length / 4) > 32;
}
