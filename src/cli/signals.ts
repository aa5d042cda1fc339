// A listener is heard only between tasks, and reading or folding a picture is one long task. So retroray leaves these
// signals to end it at once, but for the moments when that would leave something behind.
import { setImmediate } from 'node:timers/promises';

const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Returns the way to stop listening. */
export function onEndingSignal(listener: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of ENDING_SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of ENDING_SIGNALS) process.off(signal, listener);
  };
}

/** Puts off Ctrl-C and its like until the function that is returned is called. */
export function holdSignals(onHeld?: () => void): () => Promise<void> {
  let held: NodeJS.Signals | undefined;
  const stopListening = onEndingSignal((signal) => {
    held = signal;
    onHeld?.();
  });
  return async () => {
    // The event loop has surely looked for signals only by its second turn.
    await setImmediate();
    await setImmediate();
    stopListening();
    if (held) process.kill(process.pid, held);
  };
}
