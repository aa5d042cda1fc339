import type { PointLight } from '../../scene/light';
import type { Scene } from '../../scene/scene';
import { BLACK, grey, type Rgb, type Vec3 } from '../../scene/vector';
import type { ReadOptions, ReadScene } from '../reader';
import { TextScanner } from '../text-scanner';
import { FillParser } from './fills';
import { ShapeParser } from './shapes';
import { cameraOf, parseView, type View } from './view';

interface Entities {
  view?: View;
  background: Rgb;
  lights: { position: Vec3; color?: Rgb }[];
}

const SENSE8_START = /^(\s|\/\/.*[\r\n])*nff\s/i;

/** Reads Eric Haines's Neutral File Format. docs/nff.md describes it. */
export function readNff(bytes: Uint8Array, options: ReadOptions): ReadScene {
  const scanner: TextScanner = new TextScanner(bytes, options.fileName, '#');
  if (SENSE8_START.test(new TextDecoder().decode(bytes.subarray(0, 4096)))) {
    scanner.fail(
      "this is Sense8's WorldToolKit NFF, which has only its extension in common with Haines's NFF",
    );
  }
  const shapeParser = new ShapeParser(scanner);
  const { view, background, lights } = parseEntities(scanner, shapeParser);
  if (!view) scanner.expected("a view, the entity 'v'");
  const shapes = shapeParser.finish(options.notify);
  if (lights.length === 0) options.notify?.(`${options.fileName} has no lights, so one is put at the eye`);
  if (lights.length === 0) lights.push({ position: view.from });

  // Haines's suggestion for the ambient light and for each light that has no colour.
  const evenShare = grey(Math.sqrt(lights.length) / (2 * lights.length));
  const viewport = options.viewport ?? view.resolution;
  const scene: Scene = {
    size: { width: viewport.width, height: viewport.height },
    camera: cameraOf(view, viewport),
    shapes,
    lights: lights.map(({ position, color = evenShare }): PointLight => ({ kind: 'point', position, color })),
    ambientLight: evenShare,
    background,
    shading: { model: 'whitted', maxDepth: 5, cutoff: 1 / 256 },
    sampling: { kind: 'edges', contrast: 0.1 },
  };
  return { scene, identity: () => bytes };
}

function parseEntities(scanner: TextScanner, shapes: ShapeParser): Entities {
  const entities: Entities = { background: BLACK, lights: [] };
  const fills = new FillParser(scanner);
  while (scanner.hasMore()) {
    const start = scanner.offset;
    const keyword = scanner.keyword();
    if (keyword === 'p' || keyword === 'pp') shapes.polygon(start, keyword === 'pp');
    else if (keyword === 's') shapes.sphere(start);
    else if (keyword === 'c') shapes.cone(start);
    else if (keyword === 'f') shapes.material = fills.parse(start);
    else if (keyword === 'l') entities.lights.push(parseLight(scanner));
    else if (keyword === 'b') entities.background = scanner.vector('three numbers for the background colour');
    else if (keyword === 'v') entities.view = parseView(scanner, start);
    else scanner.expected('one of the entities v, b, l, f, c, s, p and pp', start);
  }
  return entities;
}

function parseLight(scanner: TextScanner): Entities['lights'][number] {
  const position = scanner.vector("three numbers for the light's position");
  return {
    position,
    color: scanner.atNumber() ? scanner.vector("three numbers for the light's colour") : undefined,
  };
}
