import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RUNS = Number(process.env.RETRORAY_BENCH_RUNS ?? 5);

/** Where the programs run and write. */
export const FOLDER = mkdtempSync(join(tmpdir(), 'retroray-bench-'));
process.on('exit', () => rmSync(FOLDER, { recursive: true, force: true }));

/** Loading extra certificates would add 40 ms to every start of Node. */
const { NODE_EXTRA_CA_CERTS: _certificates, ...ENVIRONMENT } = process.env;

export interface Measurement {
  /** The whole process, by the clock. */
  processMs: number;
  peakMegabytes: number;
  /** Tracing alone, as the program reports it. */
  traceMs: number;
  /** Reading the scene, as the program reports it. */
  readMs: number;
  rays: number;
}

export function runProcess(
  program: string,
  args: string[],
): Measurement & { stdout: string; stderr: string } {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    '/usr/bin/time',
    ['-f', '%M', '-o', 'peak', program, ...args],
    {
      cwd: FOLDER,
      env: ENVIRONMENT,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const processMs = performance.now() - start;
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
  const peakMegabytes = (Number(readFileSync(join(FOLDER, 'peak'), 'utf8')) * 1024) / 1e6;
  return {
    processMs,
    peakMegabytes,
    traceMs: Number.NaN,
    readMs: Number.NaN,
    rays: Number.NaN,
    stdout,
    stderr,
  };
}

/** Runs the contenders in turn, several times over, and gives the medians for each. */
export function alternate(...contenders: (() => Measurement)[]): Measurement[] {
  const rounds = Array.from({ length: RUNS }, () => contenders.map((run) => run()));
  return contenders.map((_, index) => {
    const middle = (key: keyof Measurement): number => median(rounds.map((round) => round[index][key]));
    return {
      processMs: middle('processMs'),
      peakMegabytes: middle('peakMegabytes'),
      traceMs: middle('traceMs'),
      readMs: middle('readMs'),
      rays: middle('rays'),
    };
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function check(isRight: boolean, fault: string): void {
  if (!isRight) throw new Error(`wrong output: ${fault}`);
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)}×`;
}

/** Starts a Markdown table, and returns the function that prints a row. Numbers are rounded. */
export function table(title: string, ...headings: string[]): (...cells: (string | number)[]) => void {
  const printRow = (...cells: (string | number)[]): void =>
    console.log(
      `| ${cells.map((cell) => (typeof cell === 'number' ? Math.round(cell) : cell)).join(' | ')} |`,
    );
  console.log(`\n### ${title}\n`);
  printRow(...headings);
  printRow(...headings.map((_, column) => (column === 0 ? '---' : '---:')));
  return printRow;
}
