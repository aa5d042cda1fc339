// Files as other machines and editors save them give the same pictures as clean ones.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { wrapMacBinary } from '../../src/formats/mac-binary';
import { encodePpm } from '../../src/formats/ppm';
import { retroray, scratchFolder } from '../support/command';
import { gltf } from '../support/gltf';
import { readPng } from '../support/pictures';
import { savedForms } from '../support/scenes';
import { BALL } from './workspace';

const TEXTURE = encodePpm({ width: 2, height: 1, rgb: Uint8Array.of(255, 0, 0, 0, 255, 60) });
const TGA = Uint8Array.of(0, 0, 2, ...Array(9).fill(0), 2, 0, 1, 0, 24, 0, 0, 0, 255, 60, 255, 0);
const POV = `// NOTE
#include "parts/ball.inc"
camera { location -4 * z }
light_source { <2, 3, -4> rgb 1 }
object { Ball pigment { image_map { ppm "textures/new.ppm" } } }
`;
const POV_FILES = {
  'parts/ball.inc': '/* NOTE */\n#declare Ball = sphere { 0, 2 }\n',
  'textures/new.ppm': TEXTURE,
};
const TEXTURED = (store) => ({
  attributes: {
    TEXCOORD_0: store([
      [0, 0],
      [1, 0],
      [0, 1],
    ]),
  },
  material: { name: 'NOTE', pbrMetallicRoughness: { baseColorTexture: { index: 0 } } },
  textures: [{ source: 0 }],
  images: [{ uri: 'textures/new.ppm' }],
});
const PALETTE = ['ball.ppm', '--palette'];

/** The first file of each is named on the command line, after any other words. NOTE stands in comments. */
const SAMPLES = {
  DBW_Render: [{ 's.dat': `* NOTE\n${BALL}` }],
  NFF: [
    {
      's.nff': `# NOTE\nv\nfrom 0 0 5\nat 0 0 0\nup 0 1 0\nangle 45\nhither 1\nresolution 8 8
l 2 3 5\nf 1 .5 0 1 0 1 0 1\ns 0 0 0 1.5\n`,
    },
  ],
  Rayshade: [
    {
      's.ray': `/* NOTE */\n#define SIZE \\\n 3\neyep 0 -8 0\nlight 1 point 2 -9 4\n#include "parts/ball.ray"\n`,
      'parts/ball.ray': '/* NOTE */\nsphere SIZE 0 0 0\n',
    },
  ],
  'POV-Ray': [{ 's.pov': POV, ...POV_FILES }],
  'POV-Ray .ini': [
    {
      's.ini': '; NOTE\n# NOTE\nInput_File_Name=parts/s.pov\nAntialias=on\n',
      'parts/s.pov': POV.replace(/image_map.*" }/, 'rgb 1'),
      'parts/ball.inc': POV_FILES['parts/ball.inc'],
    },
  ],
  OBJ: [
    {
      's.obj': `# NOTE\nmtllib parts/s.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl paint
f 1/1 2/2 \\\n3/3\n`,
      'parts/s.mtl': '# NOTE\nnewmtl paint\nKd 1 1 1\nmap_Kd textures/new.ppm\n',
      'textures/new.ppm': TEXTURE,
    },
  ],
  PLY: [
    {
      's.ply': `ply\nformat ascii 1.0\ncomment NOTE\ncomment TextureFile textures/new.ppm\nelement vertex 3
${[...'xyzst'].map((name) => `property float ${name}\n`).join('')}element face 1
property list uchar int vertex_indices\nend_header\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 0 1 2\n`,
      'textures/new.ppm': TEXTURE,
    },
  ],
  STL: [
    {
      's.stl': `solid NOTE\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 0 1
endloop\nendfacet\nendsolid NOTE\n`,
    },
  ],
  glTF: [{ 's.gltf': `${JSON.stringify(gltf(TEXTURED), null, 1)}\n`, 'textures/new.ppm': TEXTURE }],
  'a GIMP palette': [{ 's.gpl': 'GIMP Palette\nName: NOTE\n# NOTE\n200 17 34 NOTE\n0 204 68\n' }, PALETTE],
  'a JASC palette': [{ 's.pal': 'JASC-PAL\n0100\n2\n200 17 34\n0 204 68\n' }, PALETTE],
  'a hex palette': [{ 's.hex': 'c81122\n00cc44\n' }, PALETTE],
};

const isText = (contents) => typeof contents === 'string';
const eachFile = (change) => (files) =>
  Object.fromEntries(Object.entries(files).map(([name, contents]) => change(name, contents)));
const eachText = (change) =>
  eachFile((name, contents) => [name, isText(contents) ? change(contents, name) : contents]);
const eachPath = (change) =>
  eachText((text, name) =>
    text.replace(/(?:parts|textures)\/[\w.]+/g, (path) =>
      name.endsWith('.gltf') ? JSON.stringify(change(path)).slice(1, -1) : change(path),
    ),
  );
const renamedTexture = (name, bytes) => (files) => ({
  ...eachPath((path) => path.replace('new.ppm', name))(files),
  [`textures/${name}`]: bytes,
  'textures/new.ppm': '',
});

const FORMS = {
  ...Object.fromEntries(
    Object.keys(savedForms('')).map((form) => [
      form,
      // A blank line ends one that is continued.
      eachText((text) => savedForms(form === 'blank lines' ? text.replaceAll('\\\n', '') : text)[form]),
    ]),
  ),
  'mixed line ends': eachText((text) => {
    let line = 0;
    return text.replaceAll('\n', () => ['\r\n', '\n', '\r'][line++ % 3]);
  }),
  // A backslash continues a line only as its last character.
  'trailing spaces': eachText((text) => text.replace(/(?<!\\)\n/g, '  \n')),
  'UTF-8 comments': eachText((text) => text.replaceAll('NOTE', 'Jürgen à Москва 光線 🙂')),
  'Mac OS Roman comments': eachText((text) =>
    Buffer.from(text.replaceAll('NOTE', '\xd2J\x9frgen\xd3 \x85 caf\x8e \xa0'), 'latin1'),
  ),
  'a folder with spaces and other scripts': eachFile((name, contents) => [`Mes scènes 光/${name}`, contents]),
  'Latin-1 comments': eachText((text) =>
    Buffer.from(text.replaceAll('NOTE', '\xa9 J\xfcrgen caf\xe9'), 'latin1'),
  ),
  'upper-case names': eachFile((name, contents) => [name.toUpperCase(), contents]),
  'DOS paths': eachPath((path) => path.toUpperCase().replace('/', '\\')),
  'DOS paths from the root': eachPath((path) => `C:\\users\\${path.replace('/', '\\')}`),
  'Amiga paths': eachPath((path) => `Work:${path}`),
  'Mac paths': eachPath((path) => `HD:Scenes:${path.replace('/', ':')}`),
  MacBinary: eachFile((name, contents) => [name, wrapMacBinary(Buffer.from(contents), 'File')]),
  'textures with no extension': renamedTexture('new', TEXTURE),
  'TGA textures with no extension': renamedTexture('new', TGA),
};

function converted(files, words = []) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries({ ...files, 'ball.ppm': TEXTURE })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  const [first] = Object.keys(files);
  const { stderr, status } = retroray(folder, [...words, first, '--size', '16x16', '-o', 'out.png']);
  return { stderr, rgb: status === 0 ? Buffer.from(readPng(join(folder, 'out.png')).rgb) : undefined };
}

test.for(Object.entries(SAMPLES))('%s is the same in every form', ([, [files, words]]) => {
  const clean = converted(files, words);
  expect(clean.stderr).not.toMatch(/missing|left out/);
  expect(new Set(clean.rgb).size, clean.stderr).toBeGreaterThan(2);
  for (const [form, change] of Object.entries(FORMS)) {
    const changed = change(files);
    if (Object.keys(files).every((name) => changed[name] === files[name])) continue;
    const { rgb, stderr } = converted(changed, words);
    expect.soft(rgb?.equals(clean.rgb), `${form}: ${stderr}`).toBe(true);
  }
});

test.for(Object.entries(SAMPLES))('%s in UTF-16 is refused as that', ([, [files, words]]) => {
  const { rgb, stderr } = converted(
    eachText((text) => Buffer.from(`\ufeff${text}`, 'utf16le'))(files),
    words,
  );
  expect([rgb, stderr]).toEqual([undefined, expect.stringContaining('UTF-16')]);
});

test('a garbled line of a PLY header is not taken for a remark', () => {
  const ply = SAMPLES.PLY[0]['s.ply'].replace('float x', 'float x\nproperty\u00a0float w');
  expect(converted({ 's.ply': ply }).stderr).toContain("s.ply:7:1: expected 'element' or 'property'");
});

test.for(['p.ilbm', 'p.pict', 'p.anim', 'p.png', 'p.ppm', 'p.tga'])(
  '%s needs no extension, and may be in capitals or in MacBinary',
  (name) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'p.tga'), TGA);
    if (name !== 'p.tga') retroray(folder, ['p.tga', '--size', '16x16', '-o', name]);
    const file = readFileSync(join(folder, name));
    const { rgb, stderr } = converted({ [name]: file });
    expect(rgb, stderr).toBeDefined();
    const wrapped = wrapMacBinary(file, name);
    for (const files of [
      { [parse(name).name]: file },
      { [name.toUpperCase()]: file },
      { [`${name}.bin`]: wrapped },
    ])
      expect(converted(files).rgb, Object.keys(files)[0]).toEqual(rgb);
  },
);
