import { accessSync, constants, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { type OutputFile, recordedSource } from '../../api/formats';
import { writeWhole } from '../../api/system';
import { RetrorayError } from '../../index';
import { concerning, say } from '../messages';
import type { Options } from '../options/options';
import { holdSignals } from '../signals';
import { outputExtension } from './format';

/** The files of colours that go with raw bitplanes. */
const RAW_COMPANIONS = ['.palette.raw', '.copper.raw', '.copper_short.raw'];

/** Chooses the names of a command's outputs and writes them, so that nothing of the user's is lost. */
export class OutputFiles {
  private readonly inputs: Set<string>;
  private readonly claimed = new Set<string>();

  constructor(inputPaths: readonly string[]) {
    this.inputs = new Set(inputPaths.flatMap((path) => identityOf(path) ?? []));
  }

  /**
   * Where the picture made from an input goes, checked before any long work. An implied name replaces only what
   * retroray made from a source of the same name.
   */
  async choose(inputPath: string, source: string | undefined, options: Options): Promise<string> {
    const { output, outDir, palette } = options;
    const paletteFile = palette && identityOf(palette);
    if (paletteFile) this.inputs.add(paletteFile);
    if (outDir !== undefined) mkdirSync(outDir, { recursive: true });
    const path =
      output ?? this.freeName(join(outDir ?? '.', parse(inputPath).name), outputExtension(options), source);
    await concerning(path, () => this.checkWritable(path));
    this.claimed.add(resolve(path));
    return path;
  }

  async check(paths: readonly string[]): Promise<void> {
    for (const path of paths) await concerning(path, () => this.checkWritable(path));
  }

  /** Each file appears whole or not at all. */
  async write(files: readonly OutputFile[]): Promise<void> {
    await this.check(files.map(({ path }) => path));
    const release = holdSignals();
    try {
      for (const { path, bytes } of files) await concerning(path, () => writeWhole(path, bytes));
    } finally {
      await release();
    }
  }

  private checkWritable(path: string): void {
    if (this.isInput(path)) throw new RetrorayError('this is an input, and is never overwritten');
    accessSync(dirname(path), constants.W_OK);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new RetrorayError('this is not a plain file, and cannot be replaced');
    if (existing) accessSync(path, constants.W_OK);
  }

  private freeName(stem: string, extension: string, source: string | undefined): string {
    const endings = extension === '.raw' ? [extension, ...RAW_COMPANIONS] : [extension];
    const inTheWay = (name: string): string | undefined =>
      endings
        .map((ending) => name + ending)
        .find((path) => this.claimed.has(resolve(path)) || !this.mayReplace(path, source));
    const taken = inTheWay(stem);
    if (!taken) return stem + extension;
    let number = 2;
    while (inTheWay(`${stem}-${number}`)) number++;
    const name = `${stem}-${number}`;
    say(`${taken} is taken, and may not be from this input, so ${name}${extension} is used`);
    return name + extension;
  }

  private mayReplace(path: string, source: string | undefined): boolean {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (!existing) return true;
    return (
      source !== undefined &&
      existing.isFile() &&
      !this.isInput(path) &&
      recordedSource(readFileSync(path)) === source
    );
  }

  private isInput(path: string): boolean {
    return this.inputs.has(identityOf(path) ?? '');
  }
}

/** The same for every name and link that leads to one file. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats && `${stats.dev}:${stats.ino}`;
}
