import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, posix } from 'node:path';
import { withoutMacBinary } from '../formats/mac-binary';
import type { ReadOptions } from './reader';

export interface NamedFile {
  path: string;
  bytes: Uint8Array;
}

/** A URL, or a share that Windows would fetch from another machine. */
const ON_THE_NETWORK = /^([a-z][a-z\d+.-]+:)?\/\//i;

/** Finds and reads the further files that a scene names, as it was saved on any machine. */
export class NamedFiles {
  constructor(
    private readonly options: Pick<ReadOptions, 'fileName' | 'onFile'>,
    private readonly searchFolders: readonly string[] = [],
  ) {}

  /**
   * Looks beside the file that names it, beside the scene and in the search folders: for the whole name, and then
   * for ever shorter ends of it. Letter case counts only where it must, and only regular files are found.
   */
  read(name: string, namedIn: string = this.options.fileName): NamedFile | undefined {
    const folders = new Set([dirname(namedIn), dirname(this.options.fileName), ...this.searchFolders]);
    const places = placesFor(name.replaceAll('\\', '/'), [...folders]);
    for (const [folder, steps] of places) {
      const file = readRegularFile(folder, steps);
      if (!file) continue;
      this.options.onFile?.(file.path);
      return file;
    }
    for (const [folder, steps] of places) this.options.onFile?.(join(folder, ...steps));
    return undefined;
  }
}

/** The name of a file as a message may show it: on one line, and of modest length. */
export function quoteName(name: string): string {
  const shown = name.length > 120 ? `...${name.slice(-120)}` : name;
  return `'${shown.replace(/\p{C}/gu, '?')}'`;
}

type Place = [folder: string, steps: string[]];

/** Of a path from another machine, `maps/wood.png` and then `wood.png` are worth a try. */
const LONGEST_END = 2;

function placesFor(name: string, folders: string[]): Place[] {
  const stepsOf = (path: string): string[] => posix.normalize(path).split('/').filter(Boolean);
  const inFolders = (steps: string[]): Place[] => folders.map((folder) => [folder, steps]);
  const steps = stepsOf(name);
  if (name === '' || name.includes('\0')) return [];

  const places: Place[] = [];
  const isLocal = !ON_THE_NETWORK.test(name);
  const { root } = parse(name);
  if (isLocal && isAbsolute(name)) places.push([root, stepsOf(name.slice(root.length))]);
  else if (isLocal) places.push(...inFolders(steps));
  // A colon ends a drive's name on DOS and the Amiga, and parts folders on a Mac.
  const parts = isLocal && name.includes(':') ? stepsOf(name.replaceAll(':', '/')) : steps;
  const isTriedWhole = isLocal && !isAbsolute(name) && parts === steps;
  const longest = Math.min(LONGEST_END, parts.length - Number(isTriedWhole));
  for (let count = longest; count > 0; count--) places.push(...inFolders(parts.slice(-count)));
  return places;
}

export function readRegularFile(folder: string, steps: string[]): NamedFile | undefined {
  try {
    const path = steps.reduce(entryOfAnyCase, folder);
    const entry = statSync(path);
    if (!entry.isFile()) return undefined;
    // The kernel's own files claim to be regular and empty, yet reading one may never end.
    return { path, bytes: entry.size > 0 ? withoutMacBinary(readFileSync(path)) : new Uint8Array() };
  } catch {
    return undefined;
  }
}

function entryOfAnyCase(folder: string, name: string): string {
  const exact = join(folder, name);
  if (statSync(exact, { throwIfNoEntry: false })) return exact;
  const fold = (text: string): string => text.normalize().toLowerCase();
  const entries = readdirSync(folder).sort();
  return join(folder, entries.find((entry) => fold(entry) === fold(name)) ?? name);
}
