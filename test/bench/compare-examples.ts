// `npm run compare:povray [-- PATTERN]` draws POV-Ray's examples with both programs. It writes a table and contact
// sheets to build/povray-examples, worst first.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { blockPsnr, readPng } from '../support/pictures';
import { EXAMPLES, exampleScenes, inParallel, pictureName, povrayPicture, run, SIZE } from './example-scenes';

const OUTPUT = resolve('build/povray-examples');
const GOOD_DB = 30;
const CPU_SECONDS = 60;
const SHEET = { columns: 4, rows: 6 };

interface Result {
  scene: string;
  theirs: string;
  ours?: string;
  /** Below 0 if we drew nothing. */
  score: number;
  note: string;
}

async function compare(scene: string): Promise<Result[]> {
  const theirs = await povrayPicture(scene);
  if (!theirs) return [];
  const ours = join(OUTPUT, pictureName(scene));
  const options = ['--size', `${SIZE.width}x${SIZE.height}`, '--samples', '1', '--threads', '1', '-o', ours];
  try {
    await run('prlimit', [`--cpu=${CPU_SECONDS}`, 'node', 'dist/cli.cjs', join(EXAMPLES, scene), ...options]);
    return [
      { scene, theirs, ours, score: Math.min(99, blockPsnr(readPng(ours), readPng(theirs))), note: '' },
    ];
  } catch (failure) {
    const { signal, stderr } = failure as { signal?: string; stderr: string };
    const isCrash = signal || /^\s+at /m.test(stderr);
    const message = isCrash
      ? `CRASH OR HANG ${signal ?? /^.*Error.*$/m.exec(stderr)?.[0]}`
      : stderr.trim().split('\n').at(-1);
    return [{ scene, theirs, score: isCrash ? -2 : -1, note: `${message}`.replaceAll(`${EXAMPLES}/`, '') }];
  }
}

/** Ours on the left of each pair. */
async function writeSheets(results: Result[]): Promise<void> {
  const pairs = results.flatMap(({ scene, theirs, ours, score }) =>
    ours ? [['-label', `${score.toFixed(1)} dB`, ours, '-label', scene.slice(-26), theirs]] : [],
  );
  const layout = ['-tile', `${SHEET.columns * 2}x`, '-geometry', '+2+2', '-pointsize', '11', '-depth', '8'];
  for (let sheet = 0; pairs.length > 0; sheet++) {
    const path = join(OUTPUT, `sheet-${`${sheet}`.padStart(2, '0')}.png`);
    await run('montage', [...layout, ...pairs.splice(0, SHEET.columns * SHEET.rows).flat(), path]);
  }
}

mkdirSync(OUTPUT, { recursive: true });
const lanes = Number(process.env.RETRORAY_LANES ?? availableParallelism());
const results = (await inParallel(exampleScenes(process.argv[2]), lanes, compare))
  .flat()
  .sort((a, b) => a.score - b.score);
const lines = results.map(
  ({ scene, score, note }) => `${score < 0 ? '-' : score.toFixed(1)}\t${scene}\t${note}`,
);
const count = (least: number): number => results.filter(({ score }) => score >= least).length;
writeFileSync(join(OUTPUT, 'table.tsv'), `dB\tscene\tnote\n${lines.join('\n')}\n`);
await writeSheets(results);
console.log(lines.join('\n'));
console.log(
  `POV-Ray draws ${results.length}, retroray ${count(0)}; ${count(GOOD_DB)} reach ${GOOD_DB} dB. Pictures: ${OUTPUT}`,
);
