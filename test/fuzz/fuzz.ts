// Runs a target in a process of its own, and starts another after each case that ends one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'rolldown';
import { packagePath } from '../../src/package-path';
import { caseMaker } from './target';
import { furnish, TARGETS } from './targets';

export interface Plan {
  seed: number;
  /** Of processor time, so that a busy machine tries no fewer cases. */
  seconds?: number;
  /** The first case, and the one after the last. */
  first?: number;
  end?: number;
}

export interface Order {
  name: string;
  seed: number;
  first: number;
  end: number;
  seconds: number;
  folder: string;
}

export interface Finding {
  index: number;
  problem: string;
}

export interface Outcome {
  cases: number;
  /** Those that were not refused. */
  accepted: number;
  faults: number;
  /** One line for each distinct fault, with where it is saved. */
  distinct: string[];
}

/** One folder deep, as `packagePath` needs. */
const RUNNER = packagePath('build', 'fuzz-runner.cjs');
const SAVED = packagePath('build', 'fuzz');

/** A bundle starts in a fraction of the time that its sources take. */
export async function buildRunner(): Promise<void> {
  await build({
    input: packagePath('test/fuzz/runner.ts'),
    platform: 'node',
    // It reads its code from beside itself.
    external: ['@cwasm/nsgif'],
    logLevel: 'silent',
    output: { file: RUNNER, format: 'cjs', codeSplitting: false },
  });
}

export async function fuzz(name: string, plan: Plan): Promise<Outcome> {
  const { seed, seconds = 1e6, first = 0, end = 2 ** 31 - 1 } = plan;
  const folder = mkdtempSync(join(tmpdir(), 'retroray-fuzz-'));
  const order: Order = { name, seed, first, end, seconds, folder };
  const findings: Finding[] = [];
  let accepted = 0;
  try {
    while (order.first < end && order.seconds > 0) {
      const round = await runRound(order);
      findings.push(...round.findings);
      accepted += round.accepted;
      order.first = round.next;
      order.seconds -= round.seconds;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  // Numbers in a message vary within one fault. A process that was ended leaves no stack to tell faults apart by.
  const kindOf = ({ index, problem }: Finding): string =>
    problem.includes('\n') ? problem.replace(/\d+/g, '').split('\n', 2).join() : `${index}`;
  const distinct = new Map(findings.toReversed().map((finding) => [kindOf(finding), finding]));
  return {
    cases: order.first - first,
    accepted,
    faults: findings.length,
    distinct: [...distinct.values()].map((finding) => save(name, seed, finding)),
  };
}

interface Round {
  next: number;
  accepted: number;
  seconds: number;
  findings: Finding[];
}

async function runRound(order: Order): Promise<Round> {
  const [findingsPath, progressPath] = ['findings', 'progress'].map((file) => join(order.folder, file));
  rmSync(progressPath, { force: true });
  const output = openSync(findingsPath, 'w');
  const child = spawn(process.execPath, [RUNNER, JSON.stringify(order)], {
    stdio: ['ignore', output, 'pipe'],
  });
  closeSync(output);
  const [complaint, [status, signal]] = await Promise.all([
    child.stderr ? text(child.stderr) : '',
    once(child, 'close'),
  ]);
  if (!existsSync(progressPath)) throw new Error(`the runner did not start: ${complaint}`);
  const [index, accepted, seconds] = new Int32Array(Uint8Array.from(readFileSync(progressPath)).buffer);
  const lines = readFileSync(findingsPath, 'utf8').split('\n').filter(Boolean);
  const findings: Finding[] = lines.map((line) => JSON.parse(line));
  if (status === 0) return { next: index, accepted, seconds, findings };
  return {
    next: index + 1,
    accepted,
    seconds,
    findings: [...findings, { index, problem: complaint.trim() || `${signal}` }],
  };
}

function save(name: string, seed: number, { index, problem }: Finding): string {
  const target = TARGETS[name];
  const path = join(SAVED, `${name}-${seed}-${index}${extname(target.file)}`);
  mkdirSync(SAVED, { recursive: true });
  furnish(SAVED);
  writeFileSync(path, caseMaker(target, seed).caseAt(index).bytes);
  writeFileSync(`${path}.log`, `npm run fuzz -- ${name} --seed ${seed} --case ${index}\n${problem}\n`);
  return `${relative('.', path)}: ${problem.split('\n', 1)[0]}`;
}
