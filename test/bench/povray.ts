// POV-Ray's own scenes, traced by both programs on one thread with no antialiasing.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Size } from '../../src/picture/framebuffer';
import { corpusPath } from '../support/requirements';
import { EXAMPLES, exampleScenes, povrayPicture, writableCopyOf } from './example-scenes';
import { alternate, geometricMean, type Measurement, table, times } from './measure';
import { povray, retroray } from './programs';

/** A regular expression that picks some of the scenes. */
const ONLY = process.env.RETRORAY_BENCH_SCENES ?? '';

type Race = [ours: Measurement, theirs: Measurement];

/** Undefined if either program refuses the scene. */
function race(scene: string, size: Size, theirCopy = scene): Race | undefined {
  const options = `--size ${size.width}x${size.height} --antialias off --threads 1 -o ours.png`.split(' ');
  try {
    return alternate(
      () => retroray(scene, ...options),
      () => povray(theirCopy, size, 1),
    ) as Race;
  } catch {
    return undefined;
  }
}

function printRaces(title: string, races: Iterable<[name: string, race: Race | undefined]>): void {
  const row = table(title, 'Scene', 'Trace ms', 'POV-Ray', 'Ratio', 'Read ms', 'POV-Ray', 'Ratio');
  const run: Race[] = [];
  for (const [name, race] of races) {
    if (!race) continue;
    const [ours, theirs] = race;
    row(
      name,
      ours.traceMs,
      theirs.traceMs,
      times(theirs.traceMs / ours.traceMs),
      ours.readMs,
      theirs.readMs,
      times(theirs.readMs / ours.readMs),
    );
    run.push(race);
  }
  // POV-Ray reports whole milliseconds.
  const mean = (key: 'traceMs' | 'readMs'): string =>
    times(geometricMean(run.map(([ours, theirs]) => Math.max(1, theirs[key]) / ours[key])));
  row(`Geometric mean of ${run.length}`, '', '', mean('traceMs'), '', '', mean('readMs'));
}

function* racesIn(folder: string, size: Size): Iterable<[string, Race | undefined]> {
  for (const name of readdirSync(folder).filter(
    (name) => name.endsWith('.pov') && new RegExp(ONLY).test(name),
  ))
    yield [name, race(join(folder, name), size)];
}

export function povraySpd(): void {
  printRaces(
    'The Standard Procedural Databases as .pov, 513×513',
    racesIn(corpusPath('spd'), { width: 513, height: 513 }),
  );
}

export function povrayProbes(): void {
  printRaces(
    'One-feature scenes, 960×720',
    racesIn(corpusPath('povray', 'probes'), { width: 960, height: 720 }),
  );
}

export async function povrayExamples(): Promise<void> {
  const scenes: string[] = [];
  for (const scene of exampleScenes(ONLY)) if (await povrayPicture(scene)) scenes.push(scene);
  function* races(): Iterable<[string, Race | undefined]> {
    for (const scene of scenes)
      yield [scene, race(join(EXAMPLES, scene), { width: 640, height: 480 }, writableCopyOf(scene))];
  }
  printRaces("POV-Ray's examples, 640×480", races());
}
