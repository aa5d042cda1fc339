import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type Notify, RetrorayError } from '../runtime/errors';
import type { FarmOptions } from './job';

export interface Outcome {
  isSuccess: boolean;
  output: string;
}

/** Runs a program without a shell, and passes on what it says. `signal` ends it. */
export function runProgram(
  [program, ...words]: readonly string[],
  { folder, notify, signal }: Pick<FarmOptions, 'folder' | 'notify' | 'signal'>,
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], signal });
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
    createInterface({ input: child.stderr }).on('line', (line) => relay(line, notify));
    child.on('close', (status, endedBy) => {
      if (endedBy && !signal?.aborted) notify?.(`${program} was ended by ${endedBy}`);
      resolve({ isSuccess: status === 0, output });
    });
    child.on('error', (error: NodeJS.ErrnoException) => {
      const reason = error.code === 'ENOENT' ? 'it is not installed, or not on the PATH' : error.message;
      if (!signal?.aborted) reject(new RetrorayError(`cannot run ${program}: ${reason}`));
    });
  });
}

export function relay(line: string, notify?: Notify): void {
  if (line.trim() !== '') notify?.(line.replace(/^retroray: /, ''));
}
