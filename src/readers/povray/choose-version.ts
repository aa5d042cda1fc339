// Reads a scene under one version after another, until one fits.
import { SceneError } from '../../runtime/errors';
import type { ReadOptions } from '../reader';
import { Reading } from './language/reading';
import { SceneFiles } from './language/scene-files';
import { Dialect, LaterSyntax, OLDER_VERSIONS, ORIGINAL_VERSION, UNSTATED_VERSION } from './rules/dialect';
import { rulesOf } from './rules/rules';

interface Outcome<T> {
  version: number;
  reading: Reading;
  result?: T;
  fault?: unknown;
}

type Attempt<T> = (version: number, isSettled: boolean) => Promise<Outcome<T>>;

export async function readInFittingVersion<T>(
  bytes: Uint8Array,
  options: ReadOptions,
  read: (reading: Reading) => T,
): Promise<T> {
  const { languageVersion, notify, fileName } = options;
  const files = new SceneFiles(options);
  const attempt: Attempt<T> = async (version, isSettled) => {
    while (true) {
      const reading = new Reading(bytes, options, files, new Dialect(version, isSettled));
      const outcome: Outcome<T> = { version, reading };
      try {
        outcome.result = read(reading);
      } catch (fault) {
        outcome.fault = fault;
      }
      if (reading.awaited.length === 0) return outcome;
      for (const load of reading.awaited) await load();
    }
  };

  const first = await attempt(languageVersion ?? ORIGINAL_VERSION, languageVersion !== undefined);
  const chosen =
    first.fault instanceof LaterSyntax
      ? await attempt(UNSTATED_VERSION, true)
      : await bestOfOlder(first, attempt);
  if (chosen.version < first.version) {
    const reason = first.fault instanceof SceneError ? `; 3.0 stops at ${first.fault.message}` : '';
    const note = `${fileName} has no #version, and is read as POV-Ray ${chosen.version.toFixed(1)}`;
    notify?.(chosen.fault ? note + reason : note);
  }
  chosen.reading.remarks.deliver(notify);
  if (chosen.fault) throw chosen.fault;
  return chosen.result as T;
}

/** Where no version fits, the real fault is the one that lies furthest on. */
async function bestOfOlder<T>(first: Outcome<T>, attempt: Attempt<T>): Promise<Outcome<T>> {
  if (first.reading.dialect.isSettled) return first;
  let best = first;
  for (const version of OLDER_VERSIONS) {
    const isDoubtful = !best.fault && best.reading.dialect.hasDoubtfulVector;
    if (!(best.fault instanceof SceneError || isDoubtful)) break;
    if (isDoubtful && rulesOf({ version, isOriginal: true }).hasOperators) continue;
    const older = await attempt(version, false);
    const { dialect, progress } = older.reading;
    const isFurther =
      older.fault instanceof SceneError && !dialect.hasNewerKeywords && progress > best.reading.progress;
    if (!older.fault || (isFurther && !isDoubtful)) best = older;
  }
  return best;
}
