import { existsSync, rmSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { framesOfShard } from '../../api/farm';
import { FramePart, type FramesRecord, isFramePart, isSameJob, Reel } from '../../api/formats';
import type { Window } from '../../api/window';
import { OptionError, RetrorayError, renderFrames } from '../../index';
import { concerning, say, sayAbout } from '../messages';
import type { Options } from '../options/options';
import { traceSettingsOf } from '../options/trace-group';
import type { Destination } from '../output/encode';
import { stillNames } from '../output/frames';
import { PATIENCE_MS } from '../output/journal';
import { withProgress } from '../progress';
import type { Round } from '../watch';
import { type Film, folded } from './film';
import type { SceneJob } from './scene-job';
import type { Effort } from './source';

/** Traces frames into a .part file. That is the output itself, or else where they wait until all have been seen. */
export async function traceFrames(
  job: SceneJob,
  options: Options,
  { output, format }: Destination,
  window?: Window,
  round?: Round,
): Promise<Film> {
  if (options.lines)
    throw new OptionError('--lines is for stills; --shard shares out the frames of an animation');
  const start = performance.now();
  const colors = await job.colors();
  const { animation, record } = await job.readFrames();
  // V8 gives new objects more room the longer a program runs. What sufficed to read one frame will do for all.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { count, fps } = animation;
  const wanted = framesOfShard(count, options.shard ?? { index: 1, count: 1 });
  const numbers = wanted.map((frame) => frame + (options.firstFrame ?? 0));
  await job.refuseToOverwrite([...stillNames(output, format, numbers), options.screenshot]);
  const readMs = performance.now() - start;

  const path = format === 'part' ? output : `${output}.part`;
  const part = await concerning(path, () => openPart(path, record, format === 'part', options));
  const resumed = new Set(options.resume ? part.frames : []);
  const cleanUp = (): void => (format === 'part' ? undefined : rmSync(path, { force: true }));
  let effort: Effort | undefined;
  let isExplained = Boolean(options.shard);
  window?.startPicture(record, job.mode, []);
  await withProgress('tracing', async (showProgress) => {
    const renderings = renderFrames(animation, {
      ...traceSettingsOf(options),
      frames: wanted.filter((frame) => !resumed.has(frame)),
      threads: options.threads,
      budgetSeconds: options.time,
      signal: round?.signal,
      notify: say,
      onProgress: (share, picture) => {
        showProgress(share);
        window?.updatePicture(picture);
      },
    });
    for await (const rendering of renderings) {
      await concerning(path, () => part.add(rendering.frame, rendering.picture));
      effort = added(effort, rendering);
      if (isExplained || performance.now() - start < PATIENCE_MS) continue;
      say(`finished frames are kept in ${path}; if this is stopped, run it again with --resume`);
      isExplained = true;
    }
  }).catch((error: unknown) => {
    if (round?.signal.aborted || part.frames.length === 0) cleanUp();
    throw error;
  });

  const frames = format === 'part' ? [] : folded(new Reel([part]), colors, options);
  return { frames, numbers, durations: wanted.map(() => 1 / fps), rendering: effort, readMs, cleanUp };
}

/** Frames of the same job are kept even where they are traced again, in case this run is stopped too. */
function openPart(
  path: string,
  record: FramesRecord,
  isOutput: boolean,
  { resume, shard }: Options,
): FramePart {
  if (!existsSync(path) || (isOutput && !resume)) {
    if (resume && !shard) say(`there is no ${path} to resume from, so every frame is traced`);
    return FramePart.create(path, record);
  }
  if (!isFramePart(path))
    throw new RetrorayError("this name is needed for the render's finished frames: move the file away");
  const part = FramePart.open(path, sayAbout(path));
  const { length } = part.frames;
  if (isSameJob(part.record, record)) {
    if (!shard)
      say(
        resume
          ? `${length} frames are taken from ${path}`
          : `--resume would take ${length} finished frames from ${path}`,
      );
    return part;
  }
  if (resume)
    throw new RetrorayError('it was made from another scene or with other options, and cannot be resumed');
  say(`${path} was left from another scene or other options, and is replaced`);
  return FramePart.create(path, record);
}

function added(total: Effort | undefined, { rays, pixels, ms, threads }: Effort): Effort {
  const sum = <Counts extends object>(more: Counts, before?: Counts): Counts =>
    Object.fromEntries(
      Object.entries(more).map(([key, value]) => [key, value + (before?.[key as keyof Counts] ?? 0)]),
    ) as Counts;
  return {
    rays: sum(rays, total?.rays),
    pixels: sum(pixels, total?.pixels),
    ms: sum(ms, total?.ms),
    threads,
  };
}
