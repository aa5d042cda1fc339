import { promises } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { FileError, OptionError } from './errors';

/** A file's path or `file:` URL. */
export type Path = string | URL;

/** A file, or its bytes. */
export type Source = Path | Uint8Array;

/** Each is told the path of every file that is read through here. */
export const sourceListeners = new Set<(path: string) => void>();

export function pathOf(path: Path): string {
  if (typeof path === 'string') return path;
  if (path instanceof URL && path.protocol === 'file:') return fileURLToPath(path);
  throw new OptionError(`a file is named by a path or a file: URL, not by ${path}`);
}

export async function readSource(source: Source): Promise<{ bytes: Uint8Array; fileName?: string }> {
  if (source instanceof Uint8Array) return { bytes: source };
  const fileName = pathOf(source);
  for (const listener of sourceListeners) listener(fileName);
  return { fileName, bytes: await withFile(fileName, () => promises.readFile(fileName)) };
}

export async function withFile<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw asFileError(path, cause);
  }
}

/** Turns the system's refusal into a FileError, and leaves any other error as it is. */
export function asFileError(path: string, cause: unknown): unknown {
  const [, reason] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return reason ? new FileError(`${path}: ${reason}`, { cause }) : cause;
}
