import { CLI } from '../support/command';
import { psnr, readPng } from '../support/pictures';
import { corpusPath } from '../support/requirements';
import { alternate, check, runProcess, table } from './measure';
import { resultOf, retroray } from './programs';

function scenePath(name: string): string {
  return corpusPath('dbw/scenes/pc-1989', `${name}.DAT`);
}

function checkAgainstOriginal(name: string, file: string, leastPsnr: number): void {
  const score = psnr(
    resultOf(file),
    readPng(corpusPath('dbw/reference', `${name.toLowerCase()}-320x400.png`)),
  );
  check(score >= leastPsnr, `${name} scores ${score} dB against DBW_Render's picture`);
}

export function mainJob(): void {
  const row = table('The main job', 'Command', 'ms', 'Peak MB');
  const [job, version, empty] = alternate(
    () => retroray(scenePath('GLASS'), '--ham', '--lace', '-o', 'glass.ilbm'),
    () => runProcess(process.execPath, [CLI, '--version']),
    () => runProcess(process.execPath, ['-e', '0']),
  );
  // HAM and its dither stand between the two pictures.
  checkAgainstOriginal('GLASS', 'glass.ilbm', 24);
  row('`retroray GLASS.DAT --ham --lace`, without the window', job.processMs, job.peakMegabytes);
  row('`retroray --version`', version.processMs, version.peakMegabytes);
  row('`node -e 0`', empty.processMs, empty.peakMegabytes);
}

export function dbwScenes(): void {
  const row = table('DBW_Render scenes, 320×400, one thread', 'Scene', 'Tracing ms', 'Million rays/s');
  for (const name of ['GLASS', 'GLASLONG', 'BRICK', 'ISLAND', 'MOONOVER']) {
    const [run] = alternate(() => retroray(scenePath(name), '--rgb12', '--threads', '1', '-o', 'dbw.png'));
    checkAgainstOriginal(name, 'dbw.png', 28);
    row(name, run.traceMs, (run.rays / run.traceMs / 1000).toFixed(1));
  }
}
