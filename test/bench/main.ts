// `npm run bench` runs every suite and prints the tables of docs/performance.md; `npm run bench -- trace` runs one.
import { animation, shards } from './animation';
import { conversion } from './conversion';
import { dbwScenes, mainJob } from './dbw';
import { display } from './display';
import { models } from './models';
import { povrayExamples, povrayProbes, povraySpd } from './povray';
import { rasterizers } from './raster';
import { rayshadeTwins } from './rayshade';
import { shapeCounts } from './shape-counts';
import { otherSizes, threadScaling, tracingAlone, wholeProcess } from './spd';
import { sweep } from './sweep/sweep';

const SUITES = new Map<string, () => void | Promise<void>>([
  ['main', mainJob],
  ['dbw', dbwScenes],
  ['trace', tracingAlone],
  ['process', wholeProcess],
  ['sizes', otherSizes],
  ['threads', threadScaling],
  ['shapes', shapeCounts],
  ['rayshade', rayshadeTwins],
  ['pov-spd', povraySpd],
  ['pov-probes', povrayProbes],
  ['pov-examples', povrayExamples],
  ['convert', conversion],
  ['models', models],
  ['display', display],
  ['animation', animation],
  ['shards', shards],
  ['raster', rasterizers],
  ['sweep', sweep],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()];
for (const name of names) {
  const suite = SUITES.get(name);
  if (!suite) throw new Error(`the suites are ${[...SUITES.keys()].join(', ')}`);
  await suite();
}
