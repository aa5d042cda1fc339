import { CLI } from '../../support/command';
import { alternate, check, median, RUNS, runProcess, table, times } from '../measure';
import { JOBS, type Job } from './jobs';

const SCALES = [1, 10];
const CHOSEN = new RegExp(process.env.RETRORAY_BENCH_SCENES ?? '');

/** The library is timed once it is warm, as a program that does many jobs finds it. */
async function measure(job: Job, scale: number): Promise<{ commandMs: number; libraryMs?: number }> {
  const { args, call } = await job.prepare(scale);
  const [{ processMs: commandMs }] = alternate(() => runProcess(process.execPath, [CLI, ...args.split(' ')]));
  if (!call) return { commandMs };
  const picture = await call();
  if (picture) check(new Set(picture.rgb).size > 1, `${job.name} gives a blank picture`);
  const timings: number[] = [];
  while (timings.length < RUNS) {
    const start = performance.now();
    await call();
    timings.push(performance.now() - start);
  }
  return { commandMs, libraryMs: median(timings) };
}

export async function sweep(): Promise<void> {
  const headings = ['Command ms', 'Tenfold', 'Growth', 'Library ms', 'Tenfold', 'Growth'];
  const row = table('Every part, at its usual size and at ten times that', 'Job', ...headings);
  const cells = (usual?: number, tenfold?: number): (string | number)[] =>
    usual && tenfold
      ? [usual < 10 ? usual.toFixed(1) : usual, tenfold, times(tenfold / usual)]
      : ['', '', ''];
  for (const job of JOBS.filter(({ name }) => CHOSEN.test(name))) {
    const [usual, tenfold] = [await measure(job, SCALES[0]), await measure(job, SCALES[1])];
    row(job.name, ...cells(usual.commandMs, tenfold.commandMs), ...cells(usual.libraryMs, tenfold.libraryMs));
  }
}
