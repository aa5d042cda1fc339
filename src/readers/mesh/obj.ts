import { parse } from 'node:path';
import type { Model } from '../../scene/model';
import type { PhysicalMaterial } from '../../scene/physical-material';
import { buildModel } from '../../scene/polygons/build';
import { plainMaterial } from '../../scene/polygons/polygon-mesh';
import { type NamedFile, NamedFiles, quoteName } from '../named-files';
import type { ReadOptions } from '../reader';
import { TextScanner } from '../text-scanner';
import { MtlMaps } from './mtl-maps';
import { physicalMaterialOf } from './mtl-material';
import { type MtlMaterial, parseMtl } from './mtl-parser';
import { ObjParser } from './obj-parser';

const MOST_NAMES_SHOWN = 5;

export async function readObj(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  const { fileName, notify } = options;
  const parser = new ObjParser(new TextScanner(bytes, fileName, '#'), notify);
  const mesh = parser.parse();

  const files = new NamedFiles(options);
  const libraries = [...parser.libraries].flatMap((names) => findLibraries(names, files, options));
  const defined = new Map<string | undefined, MtlMaterial>(
    libraries.flatMap((file) => [...parseMtl(file, notify)]),
  );
  const drawn = new Set(mesh.materials);
  const maps = new MtlMaps(files, notify);
  const materials: PhysicalMaterial[] = [];
  const undefinedNames: string[] = [];
  for (const [name, number] of parser.materialNames) {
    const source = drawn.has(number) ? defined.get(name) : undefined;
    if (!source && name && drawn.has(number)) undefinedNames.push(quoteName(name));
    materials.push(
      source
        ? physicalMaterialOf(source, await maps.texturesOf(source))
        : plainMaterial(mesh.color !== undefined),
    );
  }

  const model = buildModel(mesh, materials, 'y', fileName);
  const leftOut = new Set(
    [...parser.materialNames.keys()].flatMap((name) => defined.get(name)?.leftOut ?? []),
  );
  if (leftOut.size > 0)
    notify?.(`${fileName}: its materials are drawn without ${listed([...leftOut].map(quoteName))}`);
  if (undefinedNames.length > 0)
    notify?.(`${fileName}: no MTL file defines ${listed(undefinedNames)}, so a plain material is used`);
  return model;
}

/** `mtllib` may name one file with spaces in its name, or several. */
function findLibraries(names: string, files: NamedFiles, { fileName, notify }: ReadOptions): NamedFile[] {
  const whole = files.read(names.replace(/^"(.*)"$/, '$1'));
  if (whole) return [whole];
  const found: NamedFile[] = [];
  for (const name of names.replace(/\s#.*/, '').split(/(?<=\.mtl)\s+/i)) {
    // A pair of files that has been renamed still holds the old name.
    const named = files.read(name);
    const file = named ?? files.read(`${parse(fileName).name}.mtl`);
    if (!named)
      notify?.(
        `${fileName}: the material file ${quoteName(name)} is missing or unreadable${file ? `, so ${file.path} is used` : ''}`,
      );
    if (file) found.push(file);
  }
  return found;
}

function listed(names: string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.slice(0, MOST_NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
