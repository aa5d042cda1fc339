import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onEndingSignal } from './signals';

/** Runs this command again in a Node that has these flags, and ends as that does. */
export async function relaunch(flags: readonly string[]): Promise<void> {
  const child = spawn(process.execPath, [...flags, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
    // Otherwise glibc sets 64 MB of addresses aside for each thread.
    env: { MALLOC_ARENA_MAX: '1', ...process.env },
  });
  const stopListening = onEndingSignal((signal) => child.kill(signal));
  const [status, signal] = await once(child, 'exit').finally(stopListening);
  process.exitCode = status ?? 1;
  if (signal) process.kill(process.pid, signal);
}
