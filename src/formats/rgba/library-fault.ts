import { FormatError } from '../../runtime/errors';

/** What a decoding library threw or printed, as an error that the user is shown. */
export function libraryFault(format: string, fault: unknown): FormatError {
  const detail = fault instanceof Error ? fault.message : String(fault);
  return new FormatError(`the ${format} file is damaged or cut short (${detail})`, { cause: fault });
}
