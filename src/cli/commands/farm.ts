import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { commandLine, Farm, type FarmJob, type FarmOptions } from '../../api/farm';
import { withoutNumber } from '../../api/formats';
import { OptionError } from '../../index';
import { findInput, readInput } from '../input/file';
import { kindOf, SCENE_EXTENSIONS } from '../input/kind';
import { print, say, sayingEachOnce } from '../messages';
import type { FarmGroupOptions } from '../options/farm-group';
import type { Options } from '../options/options';
import { OutputFiles } from '../output/files';
import { filmFormat, holdsFrames, outputFormat, wantsFrames, withFrameNumbered } from '../output/format';
import { withProgress } from '../progress';
import { holdSignals } from '../signals';
import { SceneJob } from '../sources/scene-job';
import { mergeParts } from './merge';

const PATH_OPTIONS = ['--include', '--env'];

/** Traces a scene in shards on a scheduler, and merges them. */
export function farm(name: string, given: Options & FarmGroupOptions): Promise<void> {
  const options = { ...given, ...withFrameNumbered(given) };
  return sayingEachOnce(async () => {
    if (options.lines) throw new OptionError('a farm shares out the lines itself, so it takes no --lines');
    const path = findInput(name, SCENE_EXTENSIONS);
    const outputs = new OutputFiles([path]);
    const { job, output } = await planJob(path, options, outputs);
    const { engine, hosts, shared: isShared, shards, program, engineOption: engineOptions } = options;
    const folder = `${withoutNumber(output)}.farm`;
    const settings = { folder, engine, hosts, isShared, shards, program, engineOptions, notify: say };
    if (options.dryRun) return printCommands(new Farm(job, settings), folder, output);

    const parts = await runFarm(job, settings);
    const { compress, macbinary, layout, rawPalette, loop, stats } = options;
    const saving = { output, compress, macbinary, layout, rawPalette, loop, stats, ownRecord: job.record };
    await mergeParts(parts, saving, outputs, false);
    say(`saved ${output}; ${folder} holds its parts, and may be deleted`);
  });
}

/** Ctrl-C and its like end the scheduler's program first, which would otherwise go on by itself. */
function runFarm(job: FarmJob, settings: FarmOptions): Promise<string[]> {
  const stop = new AbortController();
  const release = holdSignals(() => {
    say('stopped; the same command again does only what is missing');
    stop.abort();
  });
  return withProgress('tracing', (showProgress) => {
    const onProgress = (share: number, finished: number): void => {
      if (process.stderr.isTTY) showProgress(share);
      else say(`${finished} of ${running.shardCount} shards are finished`);
    };
    const running = new Farm(job, { ...settings, onProgress, signal: stop.signal });
    return running.run();
  }).finally(release);
}

/** Reads the scene here first, so that a fault in it or in the options is found before any machine is asked. */
async function planJob(
  path: string,
  options: Options & FarmGroupOptions,
  outputs: OutputFiles,
): Promise<{ job: FarmJob; output: string }> {
  const input = await readInput(path);
  const kind = kindOf(input);
  if (kind.kind !== 'scene' || !input.name) throw new OptionError(`${input.path}: a farm needs a scene file`);
  const isFilm = wantsFrames(options);
  const format = isFilm ? filmFormat(options) : outputFormat(options);
  if (format === 'part') throw new OptionError('a farm merges its parts, so name the picture or animation');
  const output = await outputs.choose(path, input.name, options);
  const scene = new SceneJob(input, kind.language, { ...options, tracedFor: `.${format}` }, format);
  await scene.colors();
  const record = isFilm ? (await scene.readFrames()).record : (await scene.readStill()).record();
  await scene.refuseToOverwrite([output]);

  const named = [...scene.namedFiles].filter((file) => existsSync(file) && statSync(file).isFile());
  // The copy of a file that the scene finds by its whole path is not at that path, so its folder is searched.
  const farFolders = new Set(named.filter(isAbsolute).map((file) => dirname(file)));
  const typed = [...(options.shardOptions ?? []), ...[...farFolders].map((folder) => ['--include', folder])];
  const words = typed.map(([flag, value]) =>
    value === undefined ? flag : `${flag}=${PATH_OPTIONS.includes(flag) ? nearby(value) : value}`,
  );
  const outputEnding = `${isFilm && !holdsFrames(format) ? '%d' : ''}.${format}`;
  const job = {
    record,
    arguments: [nearby(path), ...words],
    workingFolder: process.cwd(),
    outputEnding,
    files: [path, ...named],
  };
  return { job, output };
}

/** A relative path, which no parser takes for an option. */
function nearby(path: string): string {
  return `./${relative('.', path)}`;
}

function printCommands(planned: Farm, folder: string, output: string): void {
  const merge = `${commandLine(['retroray', 'merge', '-o', resolve(output)])} ${planned.partsPattern}`;
  const script = planned.describe();
  if (script === '') say(`all ${planned.shardCount} shards are already in ${folder}`);
  print(script === '' ? merge : `${script}\n${merge}`);
}
