import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readObj } from '../../../src/readers/mesh/obj';
import { scratchFolder } from '../../support/command';
import { near, pngOf, readWith } from '../../support/models';

const PICTURES = {
  '1 red.png': pngOf([200, 0, 0, 255]),
  'grey.png': pngOf([30, 30, 30, 255], [90, 90, 90, 255]),
  'normal.png': pngOf([128, 128, 255, 255]),
  'broken.png': 'no picture',
};

async function read(statements, { mtllib = 'My Things.mtl', mtlName = 'my things.mtl' } = {}) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries({
    ...PICTURES,
    [mtlName]: `newmtl Paint #2\r\n${statements}`,
  }))
    writeFileSync(join(folder, name), contents);
  const obj = `mtllib ${mtllib}\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Paint #2 \nf 1 2 3`;
  const { shapes, notes } = await readWith(readObj, obj, { fileName: join(folder, 'model.obj') });
  return { ...shapes[0].material, notes };
}

test.each([
  [
    'plastic',
    'Kd 1 0.5 0\nKs 0.5\nNs 30',
    { baseColor: near([1, 0.21404, 0]), specular: near([0.04, 0.04, 0.04]), roughness: 0.5, metallic: 0 },
  ],
  ['matte paint', 'Ks 1 1 1\nillum 1', { specular: [0, 0, 0], roughness: 1 }],
  ['a mirror', 'Kd 0 0 0\nKs 1 1 0\nNs 1000\nillum 3', { metallic: 1, baseColor: [1, 1, 0], roughness: 0 }],
  ['stated metal', 'Pm 1\nPr 0.3\nNs 5\nPc 0.0', { metallic: 1, roughness: 0.3 }],
  ['a lamp', 'Ke 17 12 4', { emissive: [17, 12, 4] }],
  ['gauze', 'd 0.25\nTr 0.25', { alphaMode: 'blend', alpha: 0.25 }],
  ['gauze by Tr', 'Tr 0.25', { alphaMode: 'blend', alpha: 0.75 }],
  ['opaque paint with Tr 1', 'Tr 1', { alphaMode: 'opaque', alpha: 1 }],
  [
    "Maya's opaque paint",
    'illum 4\nTf 1 1 1\nNi 1',
    { transmission: 0, alphaMode: 'opaque', refractiveIndex: 1.5 },
  ],
  ['a window', 'illum 4\nd 0.25', { transmission: 0.75, alphaMode: 'opaque' }],
  [
    'solid glass',
    'illum 7\nNi 1.3\nTf 0 1 0',
    { transmission: 1, refractiveIndex: 1.3, baseColor: [0, 1, 0], volume: {} },
  ],
])('%s becomes a physical material', async (_, statements, expected) => {
  expect(await read(statements)).toMatchObject({ ...expected, notes: [] });
});

test("a map's options come before its name, which may hold spaces and start with a digit", async () => {
  const { baseColor, textures } = await read(
    'Kd 0 0 0\nmap_Kd -clamp on -o 0.5 0.25 -s 2 3 1 C:\\maps\\1 RED.png',
  );
  expect(baseColor).toEqual([1, 1, 1]);
  expect(textures.baseColor).toMatchObject({ wrap: ['clamp', 'clamp'], transform: [2, 0, 0, 3, 0.5, -2.25] });
  expect([...textures.baseColor.picture.rgba]).toEqual([200, 0, 0, 255]);
});

test('maps of opacity and roughness are packed into their channels', async () => {
  const { alphaMode, textures, metallic } = await read('map_Kd 1 red.png\nmap_d grey.png\nmap_Pr grey.png');
  expect([alphaMode, metallic]).toEqual(['blend', 0]);
  expect([...textures.baseColor.picture.rgba]).toEqual([200, 0, 0, 30, 200, 0, 0, 90]);
  expect([...textures.metallicRoughness.picture.rgba]).toEqual([255, 30, 255, 255, 255, 90, 255, 255]);
});

test('a bump map is drawn if it holds normals, and named if it holds heights', async () => {
  expect(await read('map_Bump -bm 0.5 normal.png')).toMatchObject({
    normalScale: 0.5,
    textures: { normal: {} },
    notes: [],
  });
  expect((await read('bump grey.png\nmap_Ks grey.png')).notes).toEqual([
    expect.stringContaining("without 'map_Ks', 'bump'"),
  ]);
});

test('missing and undecodable textures, and bad lines, are named and the rest is used', async () => {
  const material = await read('Ks oops\nKd 1 0 0\nmap_Kd absent.png\nmap_Ke broken.png');
  expect([material.baseColor, material.emissive, material.textures]).toEqual([[1, 0, 0], [0, 0, 0], {}]);
  expect(material.notes).toEqual(
    [/things.mtl:2:4: expected a number/, /'absent.png' is missing/, /'broken.png' is left out/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
});

test("a missing MTL file is named, and one with the model's name stands in", async () => {
  const missing = expect.stringContaining("'old.mtl' is missing");
  expect(await read('Kd 1 0 0', { mtllib: 'old.mtl', mtlName: 'model.mtl' })).toMatchObject({
    baseColor: [1, 0, 0],
    notes: [missing],
  });
  expect((await read('', { mtllib: 'old.mtl' })).notes).toEqual([
    missing,
    expect.stringContaining("defines 'Paint #2'"),
  ]);
});

test('one mtllib may name several files', async () => {
  expect((await read('Kd 1 0 0', { mtllib: 'other.mtl my things.mtl' })).baseColor).toEqual([1, 0, 0]);
});
