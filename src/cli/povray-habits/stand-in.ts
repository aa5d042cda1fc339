import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { isNumbered, numberedFiles, recordedSource } from '../../api/formats';
import { OptionError } from '../../index';

/** Nobody named a PNG that stands in for another format, so it replaces only a picture of the same scene. */
export function checkStandIn(path: string, scene: string): void {
  // A scene's name may be given in another case, or without its extension.
  const stemOf = (name = ''): string => parse(name).name.toLowerCase();
  const existing = isNumbered(path) ? [...numberedFiles(path).values()] : [path].filter(existsSync);
  const taken = existing.find((file) => stemOf(recordedSource(readFileSync(file))) !== stemOf(scene));
  if (taken)
    throw new OptionError(
      `a PNG stands in for POV-Ray's other formats, but ${taken} is not from this scene: move it, or name the output with -o`,
    );
}
