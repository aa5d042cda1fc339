import { DisplayError } from '../runtime/errors';

/** Keeps the message to one line, whatever a system library or a variable put in `reason`. */
export function noWindow(reason: string): DisplayError {
  return new DisplayError(`cannot open a window: ${reason.trim().replace(/\s*[\r\n]\s*/g, ' ')}`);
}
