// Files from many exporters, good and bad, in Debian's package assimp-testmodels.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { readGltf } from '../../src/readers/gltf/read';
import { readObj } from '../../src/readers/mesh/obj';
import { readPly } from '../../src/readers/mesh/ply';
import { readStl } from '../../src/readers/mesh/stl';
import { RetrorayError } from '../../src/runtime/errors';
import { areaOf, expectSound, readWith } from '../support/models';
import { need } from '../support/requirements';

const MODELS = '/usr/share/assimp/models';
const READERS = { '.gltf': readGltf, '.glb': readGltf, '.obj': readObj, '.ply': readPly, '.stl': readStl };

/** Files that must be refused, and why. All others must be read. */
const REFUSED = [
  [/^glTF\//, 'this is glTF 1'],
  [/PrimitiveMode_(0[0-37-9]|10)|SceneWithoutNodes/, 'no surfaces'],
  [/point_cloud|testline|testpoints|number_formats|issue623|points.ply|pond|empty.obj/, 'no surfaces'],
  [/UTF16/, 'must be saved as UTF-8'],
  [/BoxWithInfinites/, 'not a finite number'],
  [/IncorrectVertexArrays/, 'runs past the end'],
  [/IndexOutOfRange/, 'a triangle uses vertex'],
  [/MissingBin/, "'BoxTextured0.bin', is missing"],
  [/RecursiveNodes/, 'its own ancestor'],
  [/sceneWrongType|NoScene|badArray|badObject|badUint/, 'must be'],
  [/badNumber/, 'damaged'],
  [/empty.ply/, "expected 'ply'"],
  [/malformed.obj/, 'expected a vertex number'],
];

const readerOf = (path) => READERS[extname(path).toLowerCase()];
const read = (path) => readWith(readerOf(path), readFileSync(path), { fileName: path });

test.for(['glTF2', 'glTF', 'OBJ', 'PLY', 'STL', 'invalid'])(
  'each file in %s is read soundly, or refused for its own fault',
  async (folder, context) => {
    need(context, existsSync(MODELS), 'the package assimp-testmodels');
    const names = readdirSync(join(MODELS, folder), { recursive: true })
      .filter(readerOf)
      .map((name) => join(folder, name));
    expect(names.length).toBeGreaterThan(3);
    for (const name of names) {
      const [, reason] = REFUSED.find(([pattern]) => pattern.test(name)) ?? [];
      const result = await read(join(MODELS, name)).catch((fault) => fault);
      expect(result instanceof Error ? result.message : 'read', name).toContain(reason ?? 'read');
      if (reason) expect(result).toBeInstanceOf(RetrorayError);
      else expectSound(result);
    }
  },
);

test.for([
  ['OBJ/WusonOBJ.obj', 'PLY/Wuson.ply'],
  ['OBJ/WusonOBJ.obj', 'STL/Wuson.stl'],
  ['STL/Spider_ascii.stl', 'STL/Spider_binary.stl'],
  ['glTF2/draco/2CylinderEngine.gltf', 'glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb'],
])('%s has the area of %s', async (names, context) => {
  need(context, existsSync(MODELS), 'the package assimp-testmodels');
  const [first, second] = await Promise.all(names.map((name) => read(join(MODELS, name))));
  expect(areaOf(first) / areaOf(second)).toBeCloseTo(1, 2);
});

test('the hourglass has metal and glass, and nothing is left out of it', async () => {
  const { shapes, notes } = await read(packagePath('samples', 'hourglass.obj'));
  expect(shapes.map(({ material }) => [material.metallic, material.transmission])).toEqual([
    [0, 1],
    [0, 0],
    [0, 0],
    [1, 0],
  ]);
  expect(notes).toEqual([]);
});
