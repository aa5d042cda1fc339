// Wavefront's "MTL material format" (Ramey, Rose and Tyerman, 1995), and the later Pr, Pm, Ke and norm.
import { type Notify, SceneError } from '../../runtime/errors';
import type { Rgb } from '../../scene/vector';
import type { NamedFile } from '../named-files';
import { TextScanner } from '../text-scanner';
import { atNumberOnLine, readCoordinate } from './numbers';

const COLORS = ['kd', 'ks', 'ke', 'tf'] as const;
const NUMBERS = ['ns', 'ni', 'd', 'tr', 'illum', 'pr', 'pm'] as const;
const MAPS = ['map_kd', 'map_d', 'map_ke', 'map_pr', 'map_pm', 'norm', 'bump'] as const;
/** A physical surface has no ambient colour of its own, and its reflections are traced. */
const WITHOUT_EFFECT = ['ka', 'map_ka', 'sharpness', 'refl', 'map_aat'];

const MOST_FAULTS = 100;

export interface MtlMap {
  name: string;
  /** The MTL file's path. */
  namedIn: string;
  /** Such as `-s`, with the numbers after it. On is 1, and off is 0. */
  options: Map<string, number[]>;
}

/** Statements as the file gives them, by their names in lower case. */
export interface MtlMaterial {
  colors: { [Name in (typeof COLORS)[number]]?: Rgb };
  numbers: { [Name in (typeof NUMBERS)[number]]?: number };
  maps: { [Name in (typeof MAPS)[number]]?: MtlMap };
  /** Statements and options that would change the picture, and are not drawn. */
  leftOut: string[];
}

/** How many values each option of a map may have. */
const MAP_OPTIONS = new Map(
  Object.entries({
    '-s': 3,
    '-o': 3,
    '-t': 3,
    '-mm': 2,
    '-bm': 1,
    '-boost': 1,
    '-texres': 1,
    '-clamp': 1,
    '-blendu': 1,
    '-blendv': 1,
    '-cc': 1,
    '-imfchan': 1,
    '-type': 1,
  }),
);

/** A line that cannot be read is left out, and the first of them is named. */
export function parseMtl({ path, bytes }: NamedFile, notify?: Notify): Map<string, MtlMaterial> {
  const scanner = new TextScanner(bytes, path, '#');
  const materials = new Map<string, MtlMaterial>();
  let material: MtlMaterial | undefined;
  const faults: SceneError[] = [];
  for (; scanner.hasMore() && faults.length < MOST_FAULTS; scanner.skipLine()) {
    try {
      if (scanner.takesWord('newmtl')) {
        material = { colors: {}, numbers: {}, maps: {}, leftOut: [] };
        materials.set(scanner.restOfLine(), material);
      } else readStatement(scanner, material ?? scanner.expected("'newmtl'"));
    } catch (fault) {
      if (!(fault instanceof SceneError)) throw fault;
      faults.push(fault);
    }
  }
  if (faults.length === MOST_FAULTS)
    notify?.(`${faults[0].message}; after ${MOST_FAULTS} such lines, the rest of the file is left out`);
  else if (faults.length > 0)
    notify?.(
      `${faults[0].message}; the line is left out${faults.length > 1 ? `, with ${faults.length - 1} more` : ''}`,
    );
  return materials;
}

function readStatement(scanner: TextScanner, material: MtlMaterial): void {
  const word = scanner.word();
  const statement = word.toLowerCase().replace(/^map_(bump|norm)$/, '$1');
  const number = (): number => readCoordinate(scanner, 'a number');
  if (isOneOf(COLORS, statement)) {
    const red = number();
    material.colors[statement] = scanner.hasMoreOnLine() ? [red, number(), number()] : [red, red, red];
  } else if (isOneOf(NUMBERS, statement)) material.numbers[statement] = number();
  else if (isOneOf(MAPS, statement)) {
    const map = readMap(scanner);
    if (map.name) material.maps[statement] = map;
    const [base = 0, gain = 1] = map.options.get('-mm') ?? [];
    if (base !== 0 || gain !== 1) material.leftOut.push('-mm');
    if (map.options.get('-t')?.some(Boolean)) material.leftOut.push('-t');
  } else if (!WITHOUT_EFFECT.includes(statement) && !isSwitchedOff(statement, scanner.restOfLine()))
    material.leftOut.push(word);
}

/** Exporters write sheen, clear coat and the like even where there is none. A coat's roughness alone does nothing. */
function isSwitchedOff(statement: string, values: string): boolean {
  return statement === 'pcr' || /^[0.\s]*$/.test(values);
}

function readMap(scanner: TextScanner): MtlMap {
  const options = new Map<string, number[]>();
  for (;;) {
    const start = scanner.offset;
    const option = scanner.word().toLowerCase();
    const most = MAP_OPTIONS.get(option);
    if (most === undefined) {
      scanner.offset = start;
      return { name: scanner.restOfLine().replace(/^"(.*)"$/, '$1'), namedIn: scanner.fileName, options };
    }
    options.set(option, readOptionValues(scanner, most));
  }
}

function readOptionValues(scanner: TextScanner, most: number): number[] {
  if (!atNumberOnLine(scanner)) return [scanner.word().toLowerCase() === 'on' ? 1 : 0];
  const values: number[] = [];
  while (values.length < most) {
    // The file's name may start with digits too.
    const start = scanner.offset;
    const value = Number(scanner.word() || Number.NaN);
    if (!Number.isFinite(value)) {
      scanner.offset = start;
      break;
    }
    values.push(value);
  }
  return values;
}

function isOneOf<Name extends string>(names: readonly Name[], word: string): word is Name {
  return names.includes(word as Name);
}
