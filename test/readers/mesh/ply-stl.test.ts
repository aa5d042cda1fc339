import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readObj } from '../../../src/readers/mesh/obj';
import { readPly } from '../../../src/readers/mesh/ply';
import { readStl } from '../../../src/readers/mesh/stl';
import { scratchFolder } from '../../support/command';
import {
  areaVector,
  cornerValues,
  expectSoundOrRefused,
  near,
  pngOf,
  readWith,
  trianglesOf,
} from '../../support/models';

const SQUARE = [
  [
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
  ],
  [
    [0, 0, 0],
    [1, 1, 0],
    [0, 1, 0],
  ],
];
const XYZ = 'property float x\nproperty float y\nproperty float z\n';
const INDICES = 'property list uchar int vertex_indices\n';

function packed(method, ...values) {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [i, value] of values.entries()) bytes[method](value, i * 4);
  return bytes;
}

function plyHeader(format, { length }) {
  return `ply\nformat ${format} 1.0\ncomment x\nelement vertex ${length * 3}\n${XYZ}property uchar other\nelement face ${length}\n${INDICES}end_header\n`;
}

function binaryPly(triangles, format, order, lineEnd = '\n') {
  return Buffer.concat([
    Buffer.from(plyHeader(format, triangles).replaceAll('\n', lineEnd)),
    ...triangles.flat().flatMap((point) => [packed(`writeFloat${order}`, ...point), Buffer.of(26)]),
    ...triangles.flatMap((_, i) => [Buffer.of(3), packed(`writeInt32${order}`, i * 3, i * 3 + 1, i * 3 + 2)]),
  ]);
}

function binaryStl(triangles, header = 'solid, though binary', spare = 0) {
  const facets = triangles.flatMap((corners) => [
    packed('writeFloatLE', 0, 0, 0, ...corners.flat()),
    Buffer.of(spare & 255, spare >> 8),
  ]);
  return Buffer.concat([
    Buffer.from(header.padEnd(80), 'latin1'),
    packed('writeInt32LE', triangles.length),
    ...facets,
  ]);
}

const lines = (rows, write) => rows.map((row, i) => `${write(row, i)}\n`).join('');
const textPly = (triangles) =>
  plyHeader('ascii', triangles) +
  lines(triangles.flat(), (point) => `${point.join(' ')} 7`) +
  lines(triangles, (_, i) => `3 ${i * 3} ${i * 3 + 1} ${i * 3 + 2}`);
const textStl = (triangles) =>
  `solid a b\n${lines(triangles, (corners) => `facet normal nan 0 0\nouter loop\n${lines(corners, (point) => `vertex ${point.join(' ')}`)}endloop\nendfacet`)}endsolid a b\n`;

const FORMS = [
  ['text PLY', readPly, textPly],
  [
    'text PLY with CR and a byte order mark',
    readPly,
    (triangles) => `\ufeff${textPly(triangles).replaceAll('\n', '\r')}`,
  ],
  ['little-endian PLY', readPly, (triangles) => binaryPly(triangles, 'binary_little_endian', 'LE')],
  [
    'big-endian PLY with CRLF',
    readPly,
    (triangles) => binaryPly(triangles, 'binary_big_endian', 'BE', '\r\n'),
  ],
  ['text STL', readStl, textStl],
  [
    'text STL in capitals, with CRLF',
    readStl,
    (triangles) => textStl(triangles).toUpperCase().replaceAll('\n', '\r\n'),
  ],
  ['binary STL', readStl, binaryStl],
  [
    'OBJ',
    readObj,
    (triangles) =>
      lines(
        triangles,
        (corners) => `${lines(corners, (point) => `v ${point.join(' ')}`)}vt 0 1\nvn 0 0 1\nf -3/1/1 -2/1 -1`,
      ),
  ],
];

const coordinate = fc.integer({ min: -40, max: 40 }).map((eighths) => eighths / 8);
const point = fc.tuple(coordinate, coordinate, coordinate);
const triangle = fc.tuple(point, point, point).filter((corners) => areaVector(corners).some(Boolean));

test.each(FORMS)('%s gives back its triangles', async (_, reader, write) => {
  await fc.assert(
    fc.asyncProperty(fc.array(triangle, { minLength: 1 }), async (triangles) => {
      const model = await readWith(reader, write(triangles));
      expect([trianglesOf(model), model.notes]).toEqual([triangles, []]);
    }),
  );
});

test.each(FORMS)('damaged %s gives a sound model or a clear error', async (_, reader, write) => {
  const file = Buffer.from(write(SQUARE));
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0129-./ \n\x7f')));
  const changes = fc.array(fc.tuple(fc.nat(file.length - 1), byte), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, fc.option(fc.nat(file.length), { freq: 2, nil: undefined }), (changed, end) => {
      const damaged = Buffer.from(file);
      for (const [at, value] of changed) damaged[at] = value;
      return expectSoundOrRefused(reader, damaged.subarray(0, end));
    }),
    { numRuns: 500 },
  );
});

test('STL is welded, z-up and seen from both sides', async () => {
  const { shapes, upAxis } = await readWith(readStl, binaryStl(SQUARE));
  expect([shapes[0].positions.length / 3, shapes[0].sides, upAxis]).toEqual([4, undefined, 'z']);
});

test.each([
  ['VisCAM', '', 0x8000 | 31, [0, 0, 1, 1]],
  ['Magics', 'COLOR=\0\xff\0\xff', 31, [1, 0, 0, 1]],
  ["Magics's whole object", 'COLOR=\0\xff\0\xff', 0x8000, [0, 1, 0, 1]],
])('STL has the colours of %s', async (_, header, spare, color) => {
  const [mesh] = (await readWith(readStl, binaryStl(SQUARE, header, spare))).shapes;
  expect([...mesh.colors.slice(0, 4)]).toEqual(color);
});

const PLY_SQUARE = `ply\nformat ascii 1.0\nelement vertex 4\n${XYZ}`;
const PLY_POINTS = '0 0 0\n1 0 0\n0 1 0\n1 1 0\n';

test('PLY vertices carry normals, coordinates and sRGB colours', async () => {
  const extras =
    lines(['nx', 'ny', 'nz', 's', 't'], (name) => `property float ${name}`) +
    lines(['red', 'green', 'blue'], (name) => `property uchar ${name}`);
  const body = PLY_POINTS.replaceAll('\n', ' 0 3 4 0.5 0.25 255 128 0\n');
  const [mesh] = (
    await readWith(readPly, `${PLY_SQUARE}${extras}element face 1\n${INDICES}end_header\n${body}4 0 1 3 2`)
  ).shapes;
  expect([...mesh.normals.slice(0, 3), ...mesh.uvSets[0].slice(0, 2), ...mesh.colors.slice(0, 4)]).toEqual(
    near([0, 0.6, 0.8, 0.5, 0.75, 1, 0.21586, 0, 1]),
  );
});

test("a PLY strip's triangles all face one way", async () => {
  const model = await readWith(
    readPly,
    `${PLY_SQUARE}element tristrips 1\n${INDICES}end_header\n${PLY_POINTS}8 0 1 2 3 -1 0 1 2`,
  );
  expect(trianglesOf(model).map(areaVector)).toEqual(Array(3).fill([0, 0, 0.5]));
});

test("MeshLab's texture and face coordinates are read", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'scan 1.png'), pngOf([1, 2, 3, 255]));
  const text = `${PLY_SQUARE}comment TextureFile scan 1.png\nelement face 1\n${INDICES}property list uchar float texcoord\nend_header\n${PLY_POINTS}3 0 1 2 6 0 0 1 0 0.5 1`;
  const [mesh] = (await readWith(readPly, text, { fileName: join(folder, 'scan.ply') })).shapes;
  expect(cornerValues(mesh, mesh.uvSets[0], 2)).toEqual([
    [0, 1],
    [1, 1],
    [0.5, 0],
  ]);
  expect([...mesh.material.textures.baseColor.picture.rgba]).toEqual([1, 2, 3, 255]);
});

const NOT_FINITE = [
  [
    [0, 0, 0],
    [1, NaN, 0],
    [0, 1, 0],
  ],
];

test.each([
  ['model:19:7: a face uses vertex 6', readPly, textPly(SQUARE).replace('3 3 4 5', '3 3 4 6')],
  ['model:13:3: expected a number of a usable size', readPly, textPly(NOT_FINITE)],
  ['model: expected a number of a usable size', readPly, binaryPly(NOT_FINITE, 'binary_big_endian', 'BE')],
  ['model: the PLY file is cut short', readPly, plyHeader('binary_big_endian', { length: 9e6 })],
  ['model: the model is past the limit', readPly, plyHeader('ascii', { length: 2e7 })],
  ['model: the model has no surfaces', readPly, `${PLY_SQUARE}end_header\n${PLY_POINTS}`],
  ['model:5:10: expected a coordinate of a usable size', readStl, textStl(NOT_FINITE)],
  ['model: facet 1 has the coordinate NaN', readStl, binaryStl(NOT_FINITE)],
  ['model: the STL file is cut short: it holds 1 of its 2', readStl, binaryStl(SQUARE).subarray(0, -1)],
  ['model: the model has no surfaces', readStl, textStl([])],
])('bad input is refused: %s', async (message, reader, contents) => {
  await expect(readWith(reader, contents)).rejects.toThrow(message);
});

test.each([
  [255, 0],
  [128, 1],
])('a PLY alpha of %i gives %i messages', async (alpha, count) => {
  const header =
    'ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z';
  const faces = 'element face 1\nproperty list uchar int vertex_indices\nend_header';
  const file = `${header}\nproperty uchar alpha\n${faces}\n0 0 0 255\n1 0 0 255\n0 1 0 ${alpha}\n3 0 1 2\n`;
  expect((await readWith(readPly, file)).notes).toHaveLength(count);
});
