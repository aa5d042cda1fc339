import { getSystemErrorMap } from 'node:util';
import { isOutOfMemory, outOfMemory } from '../api/system';
import { type Notify, RetrorayError, SceneError } from '../index';

let alreadySaid: Set<string> | undefined;
let isWatchingOutput = false;

/** One line for the user. Standard output is kept for data. Unlike a stream, the console puts up with a closed pipe. */
export const say: Notify = (message) => {
  if (alreadySaid?.has(message)) return;
  alreadySaid?.add(message);
  const clearProgress = process.stderr.isTTY ? '\r\x1b[K' : '';
  console.error(`${clearProgress}retroray: ${message}`);
};

/** A line of data. */
export function print(line: string): void {
  writeOut(`${line}\n`);
}

/** A reader that has gone, as `head` does, has had what it wanted. Any other fault loses data. */
export function writeOut(text: string): void {
  if (!isWatchingOutput) {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && !process.exitCode) reportFailure(failureAt('standard output', error));
    });
  }
  isWatchingOutput = true;
  process.stdout.write(text);
}

/** For work that meets the same things in every frame. */
export async function sayingEachOnce(work: () => Promise<void>): Promise<void> {
  const outer = alreadySaid;
  alreadySaid ??= new Set();
  await work().finally(() => {
    alreadySaid = outer;
  });
}

export function sayAbout(path: string): Notify {
  return (message) => say(`${path}: ${message}`);
}

/** Says what went wrong, with no stack trace, and makes the exit status say so too. */
export function reportFailure(error: unknown): void {
  say(describeFailure(error));
  process.exitCode = 1;
}

/** One bad item does not stop the others. */
export async function eachThatWorks<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) await work(item).then((result) => results.push(result), reportFailure);
  return results;
}

/** A system error names its own path, unless `knownPath` is given. */
export function describeFailure(error: unknown, knownPath?: string): string {
  if (error instanceof RetrorayError) return error.message;
  if (isOutOfMemory(error)) return outOfMemory('the job').message;
  const { errno, path } = error as NodeJS.ErrnoException;
  const [, reason] = getSystemErrorMap().get(errno ?? 0) ?? [];
  if (reason) return path && !knownPath ? `${path}: ${reason}` : reason;
  return `internal error: ${process.env.RETRORAY_DEBUG ? (error as Error).stack : error}`;
}

/** Runs some work on a file, and names the file in any fault that does not. */
export async function concerning<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw failureAt(path, error);
  }
}

export function failureAt(path: string, error: unknown): unknown {
  const message = describeFailure(error, path);
  const isNamed = error instanceof SceneError || message.startsWith(`${path}: `);
  return isNamed ? error : new RetrorayError(`${path}: ${message}`);
}
