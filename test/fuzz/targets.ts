// Every parser and decoder of ours, with its samples and what is then done with a case.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { translateHabits } from '../../src/cli/povray-habits/translate';
import { encodeAdf } from '../../src/formats/adf/encode';
import { Anim } from '../../src/formats/anim/decode';
import { decodePicture } from '../../src/formats/decode-picture';
import { FramePart } from '../../src/formats/frame-part';
import { loadPalette } from '../../src/formats/palette/load';
import { decodePart, encodePartHeader, encodePartLines } from '../../src/formats/part';
import { decodeRaster } from '../../src/formats/raster';
import { recordedSource } from '../../src/formats/recorded-source';
import { decodeTmp } from '../../src/formats/tmp';
import { packagePath } from '../../src/package-path';
import { createFramebuffer } from '../../src/picture/framebuffer';
import { joinStrips, stripOf } from '../../src/picture/strip';
import * as povrayKeywords from '../../src/readers/povray/language/keywords';
import { KEYWORDS } from '../../src/readers/rayshade/keywords';
import { decodeMtv, isMtv } from '../../src/readers/rayshade/mtv';
import { decodeUtahRle } from '../../src/readers/rayshade/utah-rle';
import { readScene } from '../../src/readers/read-scene';
import type { ReadOptions } from '../../src/readers/reader';
import { RENDERERS } from '../../src/render/raster/settings';
import { render } from '../../src/render/render';
import { scanOut } from '../../src/screen/scan-out';
import { codedScreen } from '../formats/screens';
import { glb } from '../support/gltf';
import { tinyFont } from '../support/tiny-font';
import { gltfs, MTL, OBJ, plys, stls } from './model-samples';
import {
  type Mutator,
  mutateBytes,
  mutateJson,
  mutateMixed,
  mutatePng,
  pick,
  type Random,
  textMutator,
} from './mutate';
import * as pictures from './picture-samples';
import * as retro from './retro-samples';
import type { Target } from './target';

const VIEWPORT = { width: 4, height: 3 };
const RECORD = {
  ...pictures.SMALL,
  source: 'a.dat',
  sceneDigest: 'ab',
  trace: { seed: 1 },
  options: ['--ham'],
};
const STRIP = stripOf(pictures.PICTURE, { first: 0, end: 4 });
const DATA = '1.5, <1, 2, 3>, "a\\n",\n-2e1, <0, 1>, "b"';
const COLOR_MAP = '255 0 0\n0 128 255 sky\n9 9 9\n';
const INI =
  '; a\nInput_File_Name="part.inc" +W8 +H6\n+A0.3 +AM2 +R2 -D +FN +Oa.png +L. +Q9\nInitial_Frame=1\nFinal_Frame=9\nFinal_Clock=2\nSubset_Start_Frame=2\nStart_Row=.5\nDeclare=A=1\n[big]\nWidth = 640\nCyclic_Animation=on\n+K.5 +KFF3\n';
const mutateText = textMutator();

/** Writes the files that the samples name. */
export function furnish(folder: string): void {
  const files = {
    'picture.png': pictures.pngs()[0],
    'picture.iff': retro.ilbms()[0],
    'cloud.df3': pictures.df3s()[0],
    'land.hf': pictures.heightFields()[0],
    'font.ttf': tinyFont(),
    'paint.mtl': MTL,
    'colors.map': COLOR_MAP,
    'data.txt': DATA,
    'part.inc': '#declare Part = box { 0, 1 }',
    'part.h': 'box 0 0 0 1 1 1',
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
}

/** Each paragraph of a seed file but the first is a scene, which starts with the first. */
function scenesIn(name: string): string[] {
  const [opening, ...parts] = readFileSync(packagePath('test/fuzz/seeds', name), 'latin1').split('\n\n');
  return parts.map((part) => `${opening}\n${part}\n`);
}

async function draw(
  bytes: Uint8Array,
  fileName: string,
  random: Random,
  options?: Partial<ReadOptions>,
): Promise<void> {
  const staging = random() < 0.1 ? { orbit: { yaw: 30, pitch: 10 } } : undefined;
  const { scene } = await readScene(bytes, { fileName, viewport: VIEWPORT, staging, ...options });
  const isCurved = scene.camera.projection || scene.camera.ripple;
  const renderer = isCurved || random() < 0.5 ? 'trace' : pick(RENDERERS, random);
  await render(scene, { renderer, threads: 1, samples: scene.shading.model === 'physical' ? 1 : undefined });
}

const target = (file: string, samples: Target['samples'], mutate: Mutator, run: Target['run']): Target => ({
  file,
  samples,
  mutate,
  run,
});

/** For what is read from a path. */
const saved =
  (run: Target['run']): Target['run'] =>
  (bytes, path, random) => {
    writeFileSync(path, bytes);
    return run(bytes, path, random);
  };

/** For a file that a scene names. */
const namedBy = (extension: string, scene: string): Target['run'] =>
  saved((_, path, random) => draw(Buffer.from(scene), join(dirname(path), `scene${extension}`), random));

async function decode(bytes: Uint8Array, fileName: string, random: Random): Promise<void> {
  recordedSource(bytes);
  if (random() < 0.3) await decodeRaster(bytes, { fileName });
  else {
    const decoded = await decodePicture(bytes, {
      fileName,
      background: random() < 0.3 ? [9, 9, 9] : undefined,
    });
    if ('screen' in decoded) scanOut(decoded.screen);
  }
}

function framePart(): Uint8Array[] {
  const path = packagePath('build', `frames-${process.pid}.part`);
  const part = FramePart.create(path, { ...RECORD, animation: { count: 3, fps: 10 } });
  for (const frame of [2, 0]) part.add(frame, pictures.PICTURE);
  const bytes = readFileSync(path);
  rmSync(path);
  return [bytes];
}

const POVRAY_VIEW = 'camera { location <.5, .5, -2> } light_source { -9 * z, 1 }';

export const TARGETS: Readonly<Record<string, Target>> = {
  povray: target(
    'case.pov',
    () => scenesIn('parts.pov'),
    textMutator(Object.values(povrayKeywords).flat()),
    draw,
  ),
  rayshade: target('case.ray', () => scenesIn('parts.ray'), textMutator([...KEYWORDS]), draw),
  dbw: target('case.dat', () => scenesIn('parts.dat'), mutateText, draw),
  nff: target('case.nff', () => scenesIn('parts.nff'), mutateText, draw),
  gltf: target(
    'case.gltf',
    () => gltfs().map((json) => JSON.stringify(json)),
    mutateJson,
    (bytes, path, random) =>
      draw(bytes, path, random, { at: bytes.includes('animations') ? 0.5 : undefined }),
  ),
  glb: target('case.glb', () => gltfs().map(glb), mutateBytes, draw),
  obj: target('case.obj', () => [OBJ], mutateText, draw),
  mtl: target('case.mtl', () => [MTL], mutateText, namedBy('.obj', OBJ.replace('paint', 'case'))),
  ply: target('case.ply', plys, mutateMixed, draw),
  stl: target('case.stl', stls, mutateMixed, draw),
  ini: target(
    'case.ini',
    () => [INI],
    mutateText,
    saved((_, path, random) => translateHabits([path + pick(['', '[big]'], random)], [], () => {})),
  ),
  'povray-data': target(
    'case.txt',
    () => [DATA],
    mutateText,
    namedBy('.pov', '#fopen F "case.txt" read #while (defined(F)) #read (F, A, B, C) #end'),
  ),
  font: target(
    'case.ttf',
    pictures.fonts,
    mutateBytes,
    namedBy('.pov', `${POVRAY_VIEW} text { ttf "case.ttf" "ABC A" 1, 0 }`),
  ),
  df3: target(
    'case.df3',
    pictures.df3s,
    mutateBytes,
    namedBy('.pov', `${POVRAY_VIEW} box { 0, 1 pigment { density_file df3 "case.df3" interpolate 1 } }`),
  ),
  'height-field': target(
    'case.hf',
    pictures.heightFields,
    mutateBytes,
    namedBy('.ray', 'eyep 0 -2 2 sample 1 heightfield case.hf'),
  ),
  'color-map': target(
    'case.map',
    () => [COLOR_MAP],
    mutateText,
    namedBy('.ray', 'sample 1 sphere 3 0 0 0 texture marble case.map'),
  ),
  hdr: target(
    'case.hdr',
    pictures.hdrs,
    mutateMixed,
    saved((bytes, path, random) =>
      random() < 0.9
        ? decodeRaster(bytes)
        : draw(Buffer.from(stls()[0]), 'scene.stl', random, { staging: { env: path } }),
    ),
  ),
  palette: target(
    'case.pal',
    () => [
      'GIMP Palette\nName: a\nColumns: 2\n# b\n0 0 0 black\n255 9 9\n',
      'JASC-PAL\n0100\n2\n0 0 0\n255 9 9\n',
      '#ff0000\n00ff00\n',
      retro.ilbms()[0],
      retro.ilbmPalette(),
      retro.picts()[1],
    ],
    mutateMixed,
    saved((_, path) => loadPalette(path)),
  ),
  ilbm: target('case.iff', retro.ilbms, mutateBytes, decode),
  anim: target('case.anim', retro.anims, mutateBytes, (bytes) => {
    recordedSource(bytes);
    for (const { screen } of new Anim(bytes).frames()) scanOut(screen);
  }),
  pict: target('case.pict', retro.picts, mutateBytes, decode),
  png: target('case.png', pictures.pngs, mutatePng, decode),
  jpeg: target('case.jpg', pictures.jpegs, mutateBytes, decode),
  webp: target('case.webp', pictures.webps, mutateBytes, decode),
  gif: target('case.gif', pictures.gifs, mutateBytes, decode),
  tga: target('case.tga', pictures.tgas, mutateBytes, decode),
  netpbm: target('case.ppm', pictures.netpbms, mutateMixed, decode),
  rle: target('case.rle', pictures.utahRles, mutateBytes, decodeUtahRle),
  mtv: target('case.mtv', pictures.mtvs, mutateMixed, (bytes) => isMtv(bytes) && decodeMtv(bytes)),
  adf: target(
    'case.adf',
    () => [encodeAdf(codedScreen({ width: 320, height: 200, depth: 1 }), { source: 'a.dat' })],
    mutateBytes,
    recordedSource,
  ),
  tmp: target('case.tmp', retro.tmps, mutateBytes, (bytes) => joinStrips([decodeTmp(bytes)])),
  part: target(
    'case.part',
    () => [Buffer.concat([encodePartHeader(RECORD), encodePartLines(STRIP)])],
    mutateMixed,
    (bytes) => joinStrips([decodePart(bytes).strip]),
  ),
  'frame-part': target(
    'case.part',
    framePart,
    mutateMixed,
    saved((_, path) => {
      const part = FramePart.open(path);
      for (const frame of part.frames) part.read(frame, createFramebuffer(part.record));
    }),
  ),
};
