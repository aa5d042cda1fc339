import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-path';

/** Workers run little JavaScript, and V8 would set 512 MB of addresses aside for each one's. */
const WORKER_LIMITS = { codeRangeSizeMb: 16 };

/** Starts `dist/NAME.cjs`. `onEnd` is told why it has ended, perhaps twice. */
export function startWorker(name: string, onEnd: (failure: Error) => void): Worker {
  // Workers print nothing. Piping their output into ours would take time, and would make a closed pipe fatal.
  const options = { execArgv: [], resourceLimits: WORKER_LIMITS, stdout: true, stderr: true };
  return new Worker(packagePath('dist', `${name}.cjs`), options)
    .on('error', onEnd)
    .on('exit', (status) => onEnd(new Error(`it ended with status ${status}`)));
}
