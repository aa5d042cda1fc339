// The seven Standard Procedural Databases, against POV-Ray and Tachyon.
import { availableParallelism } from 'node:os';
import type { Size } from '../../src/picture/framebuffer';
import { countsOutOfBounds, HAINES_COUNTS } from '../support/haines';
import { corpusPath } from '../support/requirements';
import { alternate, check, geometricMean, type Measurement, table, times } from './measure';
import { likePeers, povray, resultOf, retroray, tachyon } from './programs';

const HAINES_SIZE: Size = { width: 513, height: 513 };
const SCENES = Object.keys(HAINES_COUNTS) as (keyof typeof HAINES_COUNTS)[];
const ALL_THREADS = availableParallelism();

type Race = [ours: Measurement, povray: Measurement, tachyon: Measurement];

function race(name: (typeof SCENES)[number], size: Size, threads: number): Race {
  const nff = corpusPath('spd', `${name}.nff`);
  const traceChecked = (): Measurement => {
    const run = retroray(nff, ...likePeers(size, threads), '-o', 'ours.png');
    const wrong = size === HAINES_SIZE ? countsOutOfBounds(run.counts, HAINES_COUNTS[name]) : [];
    check(wrong.length === 0, `${name} differs from Haines's counts in ${wrong}`);
    return run;
  };
  const result = alternate(
    traceChecked,
    () => povray(corpusPath('spd', `${name}.pov`), size, threads),
    () => tachyon(nff, size, threads),
  );
  const picture = resultOf('ours.png');
  check(
    picture.width === size.width && new Set(picture.rgb).size > 5,
    `${name} is blank or of the wrong size`,
  );
  return result as Race;
}

function meanRatio(races: Race[], peer: 1 | 2, key: 'traceMs' | 'processMs'): string {
  return times(geometricMean(races.map((race) => race[peer][key] / race[0][key])));
}

export function tracingAlone(): void {
  const row = table(
    'Tracing alone, 513×513, one thread',
    'Scene',
    'ms',
    'Million rays/s',
    'POV-Ray ms',
    'Ratio',
    'Tachyon ms',
    'Ratio',
  );
  const races = SCENES.map((name) => {
    const [ours, pov, tach] = race(name, HAINES_SIZE, 1);
    const rate = (ours.rays / ours.traceMs / 1000).toFixed(1);
    row(
      name,
      ours.traceMs,
      rate,
      pov.traceMs,
      times(pov.traceMs / ours.traceMs),
      tach.traceMs,
      times(tach.traceMs / ours.traceMs),
    );
    return [ours, pov, tach] as Race;
  });
  row('Geometric mean', '', '', '', meanRatio(races, 1, 'traceMs'), '', meanRatio(races, 2, 'traceMs'));
}

export function wholeProcess(): void {
  const title = `The whole process, 513×513, ${ALL_THREADS} threads`;
  const row = table(title, 'Scene', 'ms', 'Peak MB', 'POV-Ray ms', 'Ratio', 'Tachyon ms', 'Ratio');
  const races = SCENES.map((name) => {
    const [ours, pov, tach] = race(name, HAINES_SIZE, ALL_THREADS);
    const [povRatio, tachRatio] = [pov, tach].map((peer) => times(peer.processMs / ours.processMs));
    row(name, ours.processMs, ours.peakMegabytes, pov.processMs, povRatio, tach.processMs, tachRatio);
    return [ours, pov, tach] as Race;
  });
  row('Geometric mean', '', '', '', meanRatio(races, 1, 'processMs'), '', meanRatio(races, 2, 'processMs'));
}

export function otherSizes(): void {
  const headings = ['Tracing, POV-Ray', 'Tracing, Tachyon', 'Process, POV-Ray', 'Process, Tachyon'];
  const row = table('Other sizes: mean ratios over the seven scenes', 'Size', 'Threads', ...headings);
  for (const size of [
    { width: 320, height: 400 },
    { width: 1920, height: 1080 },
  ]) {
    for (const threads of [1, ALL_THREADS]) {
      const races = SCENES.map((name) => race(name, size, threads));
      const ratios = (['traceMs', 'processMs'] as const).flatMap((key) => [
        meanRatio(races, 1, key),
        meanRatio(races, 2, key),
      ]);
      row(`${size.width}×${size.height}`, threads, ...ratios);
    }
  }
}

export function threadScaling(): void {
  const row = table('A long render: rings at 1920×1080, 4 rays a pixel', 'Threads', 'Process ms', 'Speed-up');
  const long = [corpusPath('spd', 'rings.nff'), '--size', '1920x1080', '--samples', '4'];
  const [one, all] = alternate(
    () => retroray(...long, '--threads', '1', '-o', 'one.png'),
    () => retroray(...long, '-o', 'all.png'),
  );
  check(Buffer.compare(resultOf('one.png').rgb, resultOf('all.png').rgb) === 0, 'threads change the picture');
  row(1, one.processMs, '');
  row(ALL_THREADS, all.processMs, times(one.processMs / all.processMs));
}
