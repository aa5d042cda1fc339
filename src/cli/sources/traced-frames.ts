import { rmSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { framesOfShard } from '../../api/farm';
import { FramePart, isFramePart, Reel } from '../../api/formats';
import type { Window } from '../../api/window';
import { OptionError, renderFrames } from '../../index';
import { concerning, sayAbout } from '../messages';
import type { Options } from '../options/options';
import type { Destination } from '../output/encode';
import { stillNames } from '../output/frames';
import { PATIENCE_MS } from '../output/journal';
import { earlierWork, type PartKind, partPathOf, sayWorkIsKept } from '../output/resuming';
import { withProgress } from '../progress';
import type { Round } from '../watch';
import { type Film, folded } from './film';
import { renderOptionsOf, type SceneJob } from './scene-job';
import type { Effort } from './source';

const FRAMES: PartKind<FramePart> = {
  unit: 'frame',
  read(path) {
    if (!isFramePart(path)) return undefined;
    const part = FramePart.open(path, sayAbout(path));
    return { record: part.record, count: part.frames.length, work: part };
  },
};

/** Traces frames into a .part file. That is the output itself, or else where they wait until all have been seen. */
export async function traceFrames(
  job: SceneJob,
  options: Options,
  destination: Destination,
  window?: Window,
  round?: Round,
): Promise<Film> {
  if (options.lines)
    throw new OptionError('--lines is for stills; --shard shares out the frames of an animation');
  const { output, format } = destination;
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

  const path = partPathOf(destination);
  // Frames of the same job are kept even where they are traced again, in case this run is stopped too.
  const part = await concerning(
    path,
    () => earlierWork(FRAMES, destination, () => record, options) ?? FramePart.create(path, record),
  );
  const resumed = new Set(options.resume ? part.frames : []);
  const cleanUp = (): void => (format === 'part' ? undefined : rmSync(path, { force: true }));
  let effort: Effort | undefined;
  let isExplained = Boolean(options.shard);
  window?.startPicture(record, job.mode, []);
  await withProgress('tracing', async (showProgress) => {
    const renderings = renderFrames(animation, {
      ...renderOptionsOf(options),
      frames: wanted.filter((frame) => !resumed.has(frame)),
      signal: round?.signal,
      onProgress: (share, picture) => {
        showProgress(share);
        window?.updatePicture(picture);
      },
    });
    for await (const rendering of renderings) {
      await concerning(path, () => part.add(rendering.frame, rendering.picture));
      effort = added(effort, rendering);
      if (isExplained || performance.now() - start < PATIENCE_MS) continue;
      sayWorkIsKept(FRAMES, path);
      isExplained = true;
    }
  }).catch((error: unknown) => {
    if (round?.signal.aborted || part.frames.length === 0) cleanUp();
    throw error;
  });

  const frames = format === 'part' ? [] : folded(new Reel([part]), colors, options);
  return { frames, numbers, durations: wanted.map(() => 1 / fps), rendering: effort, readMs, cleanUp };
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
