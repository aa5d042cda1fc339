// Small models with every feature that their readers know.
import { encodePng } from '../../src/formats/png';
import { dataUri, gltf, TRIANGLE } from '../support/gltf';
import { PICTURE } from './picture-samples';

const floats = (...values: number[]): Buffer => Buffer.from(Float32Array.from(values).buffer);

export const OBJ = `mtllib paint.mtl\no a\nv 0 0 0 1 0 0\nv 1 0 0\nv 1 1 .5\nv 0 1 0\nv .5 .4 1\nvt 0 0\nvt 1 1\nvn 0 0 1
g b\nusemtl a\ns 1\nf 1/1/1 2/2/1 3/1/1 4/2/1\nusemtl b\ns off\nf -1 -2 \\\n -3\nf 1//1 2//1 5//1\nf 1/1 2/2 3/1 5/2 4/1\nl 1 2\np 1\n`;

export const MTL = `newmtl a\nKa .1 .1 .1\nKd .8 .2 .2\nKs .5 .5 .5\nKe 0 0 .1\nNs 50\nNi 1.5\nd .8\nTf 1 1 1\nillum 7
map_Kd -s 2 2 1 -o .1 .1 0 -clamp on -mm 0 1 picture.png\nbump -bm .5 picture.png\nmap_d -imfchan r picture.iff
newmtl b\nKd xyz .5 .5 .5\nTr .1\nPr .3\nPm 1\nnorm picture.png\nmap_Pr picture.png\nmap_Ke picture.png\n`;

export function plys(): (Uint8Array | string)[] {
  const header = (format: string, more = ''): string =>
    `ply\nformat ${format} 1.0\ncomment TextureFile picture.png\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n${more}element face 1\nproperty list uchar int vertex_indices\nend_header\n`;
  const more = [
    'float nx',
    'float ny',
    'float nz',
    'uchar red',
    'uchar green',
    'uchar blue',
    'double s',
    'double t',
  ];
  const indices = Buffer.from(Int32Array.of(0, 1, 2).buffer);
  return [
    `${header('ascii', more.map((property) => `property ${property}\n`).join(''))}${TRIANGLE.map((corner) => `${corner.join(' ')} 0 0 1 255 9 9 .5 1\n`).join('')}3 0 1 2\n`,
    Buffer.concat([
      Buffer.from(header('binary_little_endian')),
      floats(...TRIANGLE.flat()),
      Buffer.of(3),
      indices,
    ]),
  ];
}

export function stls(): (Uint8Array | string)[] {
  const facet = `facet normal 0 0 1\nouter loop\n${TRIANGLE.map((corner) => `vertex ${corner.join(' ')}\n`).join('')}endloop\nendfacet\n`;
  const record = (z: number): Buffer =>
    Buffer.concat([floats(0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, z), Buffer.of(31, 128)]);
  return [
    `solid a\n${facet}${facet.replace('1 0 0', '0 0 1')}endsolid a\n`,
    Buffer.concat([Buffer.alloc(80, 'COLOR=abcd '), Buffer.of(2, 0, 0, 0), record(0), record(1)]),
  ];
}

export function gltfs() {
  const thrice = (element: number[]): number[][] => [element, element, element];
  const texture = {
    index: 0,
    extensions: { KHR_texture_transform: { offset: [0, 1], scale: [2, 2], rotation: 1 } },
  };
  const painted = gltf((store) => ({
    attributes: {
      NORMAL: store(thrice([0, 0, 1])),
      TEXCOORD_0: store(thrice([0, 1])),
      COLOR_0: store(thrice([1, 1, 1])),
    },
    primitive: { indices: store([0, 1, 2], Uint16Array), mode: 4 },
    material: {
      pbrMetallicRoughness: {
        baseColorFactor: [1, 1, 1, 0.9],
        baseColorTexture: texture,
        metallicFactor: 0.5,
        roughnessFactor: 0.5,
      },
      normalTexture: { index: 0, scale: 1, texCoord: 0 },
      emissiveFactor: [0, 0, 0.1],
      alphaMode: 'BLEND',
      extensions: {
        KHR_materials_transmission: { transmissionFactor: 0.5 },
        KHR_materials_ior: { ior: 1.5 },
        KHR_materials_volume: { thicknessFactor: 1, attenuationDistance: 1, attenuationColor: [1, 0.5, 0.5] },
      },
    },
    textures: [{ source: 0, sampler: 0 }],
    samplers: [{ wrapS: 33071, magFilter: 9728 }],
    images: [{ uri: dataUri(encodePng(PICTURE)), mimeType: 'image/png' }],
    extensionsUsed: [
      'KHR_texture_transform',
      'KHR_materials_transmission',
      'KHR_materials_ior',
      'KHR_materials_volume',
    ],
  }));
  const staged = gltf((store) => ({
    scene: 0,
    scenes: [{ nodes: [0, 2, 3] }],
    nodes: [
      { children: [1], matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] },
      {
        mesh: 0,
        scale: [1, 1, 1],
        rotation: [0, 0, 0, 1],
        extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: store(TRIANGLE) } } },
      },
      { camera: 0, translation: [0, 0, 3], extensions: { KHR_lights_punctual: { light: 0 } } },
      { camera: 1 },
    ],
    cameras: [
      { type: 'perspective', perspective: { yfov: 1, znear: 0.1, aspectRatio: 1 } },
      { type: 'orthographic', orthographic: { xmag: 1, ymag: 1, znear: 0, zfar: 9 } },
    ],
    extensions: {
      KHR_lights_punctual: {
        lights: [
          {
            type: 'spot',
            intensity: 9,
            range: 9,
            color: [1, 1, 1],
            spot: { innerConeAngle: 0.1, outerConeAngle: 0.7 },
          },
        ],
      },
    },
    extensionsUsed: ['KHR_lights_punctual', 'EXT_mesh_gpu_instancing'],
  }));
  const animated = gltf((store) => ({
    attributes: { JOINTS_0: store(thrice([0, 0, 0, 0]), Uint8Array), WEIGHTS_0: store(thrice([1, 0, 0, 0])) },
    primitive: {
      targets: [
        {
          POSITION: store(TRIANGLE, Float32Array, {
            sparse: { count: 1, indices: { bufferView: 1, componentType: 5121 }, values: { bufferView: 0 } },
          }),
        },
      ],
    },
    nodes: [{ mesh: 0, skin: 0, weights: [0.5] }, {}],
    skins: [{ joints: [1], inverseBindMatrices: store([[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]]) }],
    animations: [
      {
        samplers: [
          { input: store([0, 1, 2]), output: store(thrice([0, 0, 0, 1])) },
          { input: store([0, 1]), output: store([0, 0, 0, 0, 1, 0]), interpolation: 'CUBICSPLINE' },
        ],
        channels: [
          { sampler: 0, target: { node: 1, path: 'rotation' } },
          { sampler: 1, target: { node: 0, path: 'weights' } },
        ],
      },
    ],
  }));
  return [painted, staged, animated];
}
