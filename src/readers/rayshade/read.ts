import type { Scene } from '../../scene/scene';
import { WHITE } from '../../scene/vector';
import { NamedFiles } from '../named-files';
import type { ReadOptions, ReadScene } from '../reader';
import { Assembler } from './assemble';
import { type Atmosphere, parseAtmosphere } from './atmosphere';
import { frameView } from './camera';
import { DataFiles } from './data-files';
import type { Figure } from './figure';
import type { Input } from './input';
import { DEFAULT_LIGHT, type Lighting, parseLight } from './lights';
import { Numbers } from './numbers';
import { Objects } from './objects';
import { preprocess } from './preprocessor/preprocess';
import { SourceFile } from './preprocessor/source-file';
import { Remarks } from './remarks';
import { Scanner } from './scanner';
import { DEFAULT_SETTINGS, momentsOf, parseSetting, type Settings, samplingOf } from './settings';
import { Surfaces } from './surfaces';
import { placementsOf } from './transforms';
import { DEFAULT_VIEW, parseView, type View } from './view';

/** Rayshade's rays ignore whatever is nearer than this. */
const NEAREST_HIT = 1e-5;

interface Script {
  figures: Figure[];
  view: View;
  settings: Settings;
  lighting: Lighting;
  atmosphere: Atmosphere;
}

/** Reads the scene language of Rayshade 4. docs/rayshade.md describes it. */
export async function readRayshade(bytes: Uint8Array, options: ReadOptions): Promise<ReadScene> {
  const { fileName, includeFolders, defines, frame = 0, eye, notify } = options;
  const namedFiles = new NamedFiles(options, includeFolders);
  const remarks = new Remarks(notify);
  const scanner = new Scanner(
    preprocess(new SourceFile(fileName, bytes), { files: namedFiles, defines, remarks }),
    remarks,
  );
  const numbers = new Numbers(scanner);
  const files = new DataFiles(scanner, namedFiles);
  const { figures, view, settings, lighting, atmosphere } = parseScript({
    scanner,
    numbers,
    files,
    surfaces: new Surfaces(scanner, numbers),
  });
  await files.loadPictures();
  remarks.countUnshown();

  const { background, bounces, cutoff, filtersShadows } = settings;
  const moments = momentsOf(settings, frame, numbers.timeline);
  const scene: Scene = {
    ...frameView(view, options, scanner),
    shapes: new Assembler((steps) => placementsOf(steps, moments, scanner)).shapesOf(figures),
    lights: lighting.lights.length > 0 ? lighting.lights : [DEFAULT_LIGHT],
    ambientLight: lighting.ambientLight,
    background,
    shading: {
      model: 'media',
      maxDepth: bounces + 1,
      cutoff,
      nearestHit: NEAREST_HIT,
      filtersShadows,
      ...atmosphere,
    },
    sampling: samplingOf(settings),
  };
  const words = (): string => `frame ${frame} eye ${eye} ${scanner.text.trim().replace(/\s+/g, ' ')}`;
  return {
    scene,
    timing: { count: settings.frameCount },
    isSteady: !numbers.timeline.isConsulted,
    identity: () => Buffer.concat([Buffer.from(words()), ...files.contents]),
  };
}

function parseScript(input: Input): Script {
  const { scanner, numbers } = input;
  const objects = new Objects(input);
  const script: Script = {
    figures: [],
    view: DEFAULT_VIEW,
    settings: { ...DEFAULT_SETTINGS },
    lighting: { lights: [], ambientLight: WHITE },
    atmosphere: { airIndex: 1, fogs: [] },
  };
  while (scanner.hasMore()) {
    const start = scanner.offset;
    if (objects.statement(script.figures) || parseSetting(input, script.settings)) continue;
    if (scanner.takes('light')) parseLight(input, script.lighting);
    else if (scanner.takes('atmosphere')) parseAtmosphere(input, script.atmosphere);
    else if (scanner.takes('print')) scanner.remark(`${numbers.number('a number to print')}`, start);
    else if (scanner.takes('define')) {
      const name = scanner.name('a name to define');
      if (scanner.atNumber()) numbers.define(name, start);
      else objects.defineList(name);
    } else script.view = parseView(input, script.view) ?? scanner.expected('a statement or an object');
  }
  return script;
}
