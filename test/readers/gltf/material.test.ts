import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/command';
import { dataUri, gltf, readJson } from '../../support/gltf';
import { near, pngOf } from '../../support/models';
import { needPrograms } from '../../support/requirements';

const PIXEL = [10, 20, 30, 40];

async function read(material, rest = {}, options = {}) {
  const json = gltf(() => ({
    material,
    extensionsUsed: Object.keys(material.extensions ?? {}),
    textures: [{ source: 0 }],
    images: [{ uri: dataUri(pngOf(PIXEL)) }],
    ...rest,
  }));
  const { shapes, notes } = await readJson(json, options);
  return { ...shapes[0].material, sides: shapes[0].sides, notes };
}

test("an empty material is glTF's rough white metal, seen from the front", async () => {
  expect(await read({})).toMatchObject({ baseColor: [1, 1, 1], metallic: 1, roughness: 1, sides: 'front' });
});

test('alpha, emission and both sides are read', async () => {
  const material = await read({
    doubleSided: true,
    alphaMode: 'MASK',
    alphaCutoff: 0.2,
    emissiveFactor: [1, 0.5, 0],
    pbrMetallicRoughness: { baseColorFactor: [0.1, 0.2, 0.3, 0.4] },
    extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
  });
  expect(material).toMatchObject({
    sides: 'both',
    alphaMode: 'mask',
    alphaCutoff: 0.2,
    alpha: 0.4,
    emissive: [4, 2, 0],
  });
});

test('glass with a thickness is a solid with both sides, and without one a thin wall', async () => {
  const glass = (thicknessFactor) =>
    read({
      extensions: {
        KHR_materials_transmission: { transmissionFactor: 0.9 },
        KHR_materials_ior: { ior: 3 },
        KHR_materials_specular: { specularFactor: 0.5, specularColorFactor: [1, 2, 8] },
        KHR_materials_volume: { thicknessFactor, attenuationColor: [1, 0, 0] },
      },
    });
  expect(await glass(1)).toMatchObject({
    sides: 'both',
    transmission: 0.9,
    refractiveIndex: 3,
    specular: [0.125, 0.25, 0.5],
    volume: { attenuationColor: [1, 0, 0], attenuationDistance: Infinity },
  });
  expect(await glass(0)).toMatchObject({ sides: 'front', volume: undefined });
});

test('specular-glossiness replaces metal-roughness', async () => {
  const glossy = {
    diffuseFactor: [1, 0, 0, 1],
    specularFactor: [0, 1, 0],
    glossinessFactor: 0.75,
    specularGlossinessTexture: { index: 0 },
  };
  const material = await read({ extensions: { KHR_materials_pbrSpecularGlossiness: glossy } });
  expect(material).toMatchObject({ baseColor: [1, 0, 0], specular: [0, 1, 0], metallic: 0, roughness: 0.25 });
  expect(Object.keys(material.textures)).toEqual(['specularGlossiness']);
});

test('an extension that we lack is named once, even if it is required', async () => {
  const names = ['KHR_materials_sheen'];
  const { notes } = await read({}, { extensionsUsed: names, extensionsRequired: names });
  expect(notes).toEqual([expect.stringContaining("'KHR_materials_sheen' is not supported")]);
});

test('a texture keeps its sampler, and is scaled, then turned, then shifted', async () => {
  const KHR_texture_transform = { scale: [2, 3], rotation: Math.PI / 2, offset: [5, 7], texCoord: 1 };
  const { textures } = await read(
    { emissiveTexture: { index: 0, extensions: { KHR_texture_transform } } },
    {
      extensionsUsed: ['KHR_texture_transform'],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [{ wrapS: 33071, wrapT: 33648, magFilter: 9728 }],
    },
  );
  expect(textures.emissive).toMatchObject({
    uvSet: 1,
    wrap: ['clamp', 'mirror'],
    isPixelated: true,
    transform: near([0, -2, 3, 0, 5, 7]),
  });
  expect([...textures.emissive.picture.rgba]).toEqual(PIXEL);
});

test('only pictures that are drawn are read, each once', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'my wood.png'), pngOf(PIXEL));
  const files = [];
  const { textures, notes } = await read(
    { normalTexture: { index: 0 }, occlusionTexture: { index: 1 } },
    {
      textures: [{ source: 0 }, { source: 0 }, { source: 1 }],
      images: [{ uri: 'my%20wood.png' }, { uri: 'unused.png' }],
    },
    { fileName: join(folder, 'model.gltf'), onFile: (path) => files.push(path) },
  );
  expect(textures.normal.picture).toBe(textures.occlusion.picture);
  expect([files, notes]).toEqual([[join(folder, 'my wood.png')], []]);
});

test('missing and undecodable pictures are named, and the model still comes', async () => {
  const { textures, notes } = await read(
    { normalTexture: { index: 0 }, emissiveTexture: { index: 1 } },
    {
      textures: [{ source: 0 }, { extensions: { KHR_texture_basisu: { source: 1 } } }],
      images: [{ uri: 'absent.png' }, { uri: dataUri('«KTX 20»') }],
    },
  );
  expect(textures).toEqual({});
  expect(notes).toEqual([
    expect.stringMatching(/'absent.png' is missing/),
    expect.stringMatching(/'images\[1\]' is left out: not a picture/),
  ]);
});

test('a WebP texture is decoded', async (context) => {
  needPrograms(context, 'ffmpeg');
  const input = pngOf([10, 20, 30, 255]);
  const webp = execFileSync('ffmpeg', '-v error -i - -lossless 1 -pix_fmt bgra -f webp -'.split(' '), {
    input,
  });
  const { textures } = await read(
    { emissiveTexture: { index: 0 } },
    {
      extensionsRequired: ['EXT_texture_webp'],
      textures: [{ extensions: { EXT_texture_webp: { source: 0 } } }],
      images: [{ uri: dataUri(webp) }],
    },
  );
  expect([...textures.emissive.picture.rgba]).toEqual([10, 20, 30, 255]);
});
