// Scenes and models of any size, in every language. `count` is 10,000 at the usual size.
import { Document, NodeIO } from '@gltf-transform/core';
import { seededRandom } from '../../support/random';

type Point = number[];
type Line = (center: string, radius: string, index: number) => string;

/** Scattered through a cube, the same for the same count. */
function points(count: number): Point[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => [0, 1, 2].map(() => 2 * random() - 1));
}

const text = (point: Point, separator = ' '): string =>
  point.map((value) => value.toFixed(5)).join(separator);

function balls(count: number, separator: string, line: Line): string {
  const radius = (0.35 / Math.cbrt(count)).toFixed(5);
  return points(count)
    .map((center, index) => line(text(center, separator), radius, index))
    .join('\n');
}

const shade = (index: number): string => (0.3 + ((index * 0.618) % 0.7)).toFixed(5);

/** A rippled sheet of about so many triangles. */
function sheet(count: number): { corners: Point[]; faces: number[][] } {
  const side = Math.round(Math.sqrt(count / 2));
  const corners = Array.from({ length: (side + 1) ** 2 }, (_, i) => {
    const [x, y] = [i % (side + 1), Math.floor(i / (side + 1))].map((step) => (2 * step) / side - 1);
    return [x, y, Math.cos(9 * Math.hypot(x, y)) / 9];
  });
  const faces = Array.from({ length: side ** 2 }, (_, i) => i + Math.floor(i / side)).flatMap((first) => [
    [first, first + 1, first + side + 2],
    [first, first + side + 2, first + side + 1],
  ]);
  return { corners, faces };
}

function obj(count: number, beforeFace: (index: number) => string = () => ''): string {
  const { corners, faces } = sheet(count);
  const faceLines = faces.map((face, i) => `${beforeFace(i)}f ${face.map((corner) => corner + 1).join(' ')}`);
  return [...corners.map((corner) => `v ${text(corner)}`), ...faceLines].join('\n');
}

function ply(count: number, isBinary: boolean): Uint8Array | string {
  const { corners, faces } = sheet(count);
  const header = `ply\nformat ${isBinary ? 'binary_little_endian' : 'ascii'} 1.0\nelement vertex ${corners.length}
property float x\nproperty float y\nproperty float z\nelement face ${faces.length}
property list int int vertex_indices\nend_header\n`;
  if (!isBinary)
    return (
      header + [...corners.map((at) => text(at)), ...faces.map((face) => `3 ${face.join(' ')}`)].join('\n')
    );
  const body = [Float32Array.from(corners.flat()), Int32Array.from(faces.flatMap((face) => [3, ...face]))];
  return Buffer.concat([Buffer.from(header), ...body.map(({ buffer }) => Buffer.from(buffer))]);
}

function stl(count: number, isBinary: boolean): Uint8Array | string {
  const { corners, faces } = sheet(count);
  const triangles = faces.map((face) => face.map((corner) => corners[corner]));
  const facet = (triangle: Point[]): string =>
    `facet normal 0 0 0\nouter loop\n${triangle.map((at) => `vertex ${text(at)}\n`).join('')}endloop\nendfacet\n`;
  if (!isBinary) return `solid sheet\n${triangles.map(facet).join('')}endsolid\n`;
  const file = Buffer.alloc(84 + 50 * faces.length);
  file.writeUInt32LE(faces.length, 80);
  for (const [i, triangle] of triangles.entries())
    file.set(new Uint8Array(Float32Array.from(triangle.flat()).buffer), 96 + 50 * i);
  return file;
}

/** A sheet of so many triangles, in so many places. */
function glb(triangles: number, copies: number): Promise<Uint8Array> {
  const { corners, faces } = sheet(triangles);
  const document = new Document();
  const buffer = document.createBuffer();
  const positions = document
    .createAccessor('', buffer)
    .setType('VEC3')
    .setArray(Float32Array.from(corners.flat()));
  const indices = document.createAccessor('', buffer).setArray(Uint32Array.from(faces.flat()));
  const mesh = document
    .createMesh()
    .addPrimitive(document.createPrimitive().setAttribute('POSITION', positions).setIndices(indices));
  const scene = document.createScene();
  const size = 0.5 / Math.cbrt(copies);
  for (const [x, y, z] of points(copies))
    scene.addChild(
      document.createNode().setMesh(mesh).setTranslation([x, y, z]).setScale([size, size, size]),
    );
  return new NodeIO().writeBinary(document);
}

function povMesh(count: number): string {
  const { corners, faces } = sheet(count);
  const list = (items: number[][]): string =>
    `{ ${items.length}, ${items.map((item) => `<${item}>`).join(',\n')} }`;
  const rounded = corners.map((corner) => corner.map((value) => Number(value.toFixed(5))));
  return `mesh2 { vertex_vectors ${list(rounded)} face_indices ${list(faces)} }`;
}

const NFF =
  'v from 1 1 -4 at 0 0 0 up 0 1 0 angle 45 hither 0.01 resolution 64 48\nl 5 6 -9\nf 1 1 1 1 0 1 0 1';
const DBW = 'e 1 1 -4  -2 -2 8  0 1 0\nl 1 1 1  5 6 -9';
const RAYSHADE = 'eyep 1 1 -4 up 0 1 0 light 1 point 5 6 -9';
const POV = `#version 3.7; global_settings { assumed_gamma 1 } #default { pigment { rgb 1 } }
camera { location <1, 1, -4> look_at 0 } light_source { <5, 6, -9> rgb 1 }`;

const povBalls = (count: number, more: (index: number) => string = () => ''): string =>
  balls(count, ',', (center, radius, i) => `sphere { <${center}>, ${radius} ${more(i)} }`);

/** What is in it, its extension, and its contents. */
export const SCENES: [string, string, (count: number) => string | Uint8Array | Promise<Uint8Array>][] = [
  [
    'DBW_Render spheres',
    'dat',
    (n) =>
      `${DBW}\n${balls(n, ' ', (at, radius, i) => `s 0 0 0 1 0 0 0 0 0 0 1 ${shade(i)} 1 ${at} ${radius}`)}`,
  ],
  ['NFF spheres', 'nff', (n) => `${NFF}\n${balls(n, ' ', (at, radius) => `s ${at} ${radius}`)}`],
  [
    'NFF, a material each',
    'nff',
    (n) => `${NFF}\n${balls(n, ' ', (at, radius, i) => `f 1 ${shade(i)} 1 1 0 1 0 1\ns ${at} ${radius}`)}`,
  ],
  [
    'Rayshade spheres',
    'ray',
    (n) => `${RAYSHADE}\n${balls(n, ' ', (at, radius) => `sphere ${radius} ${at}`)}`,
  ],
  [
    'Rayshade, macros and copies',
    'ray',
    (n) =>
      `${RAYSHADE}\nname ball list sphere 1 0 0 0 end\n#define BALL(s, r, at) object diffuse 1 s 1 ball scale r r r translate at\n${balls(n, ' ', (at, radius, i) => `BALL(${shade(i)}, ${radius}, ${at})`)}`,
  ],
  ['POV-Ray spheres', 'pov', (n) => `${POV}\n${povBalls(n)}`],
  [
    'POV-Ray, a texture each',
    'pov',
    (n) =>
      `${POV}\n${povBalls(n, (i) => `pigment { bozo scale ${shade(i)} color_map { [0 rgb x] [1 rgb ${shade(i)}] } } finish { phong 1 }`)}`,
  ],
  [
    'POV-Ray, a macro in a loop',
    'pov',
    (n) =>
      `${POV}\n#declare R = seed(1); #macro Ball(At) sphere { 2 * At - 1, ${0.35 / Math.cbrt(n)} } #end\n#for (I, 1, ${n}) Ball(<rand(R), rand(R), rand(R)>) #end`,
  ],
  [
    'POV-Ray, names and copies',
    'pov',
    (n) =>
      `${POV}\n#declare Part = difference { box { -1, 1 } sphere { 0, 1.3 } }\n${balls(n, ',', (at, radius, i) => `#declare At${i} = <${at}>; object { Part scale ${radius} translate At${i} }`)}`,
  ],
  ['POV-Ray, holes in a box', 'pov', (n) => `${POV}\ndifference { box { -0.9, 0.9 } ${povBalls(n)} }`],
  ['POV-Ray merge', 'pov', (n) => `${POV}\nmerge { ${povBalls(n)} }`],
  ['POV-Ray blob', 'pov', (n) => `${POV}\nblob { threshold 0.1 ${povBalls(n, () => ', 1')} }`],
  ['POV-Ray `mesh2`', 'pov', (n) => `${POV}\n${povMesh(n)}`],
  ['OBJ', 'obj', (n) => obj(n)],
  ['OBJ, in groups of ten', 'obj', (n) => obj(n, (i) => (i % 10 ? '' : `o part${i}\ns ${i + 1}\n`))],
  ['PLY, text', 'ply', (n) => ply(n, false)],
  ['PLY, binary', 'ply', (n) => ply(n, true)],
  ['STL, text', 'stl', (n) => stl(n, false)],
  ['STL, binary', 'stl', (n) => stl(n, true)],
  ['GLB mesh', 'glb', (n) => glb(n, 1)],
  ['GLB nodes', 'glb', (n) => glb(2, n)],
  [
    'Module, a surface',
    'mjs',
    (n) =>
      `import { buildScene, surface } from 'retroray';\nconst side = ${Math.round(Math.sqrt(n / 2))};\nexport default () => buildScene(surface((x, y) => Math.cos(9 * Math.hypot(x, y)) / 9, { columns: side, rows: side }));`,
  ],
  [
    'Module, spheres',
    'mjs',
    (n) =>
      `import { buildScene, sphere } from 'retroray';\nconst ball = sphere({ radius: ${0.35 / Math.cbrt(n)} });\nexport default () => buildScene(${JSON.stringify(points(n))}.map((at) => ball.move(at)));`,
  ],
];
