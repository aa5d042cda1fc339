import { withoutShard } from '../../api/farm';
import { isFramePart } from '../../api/formats';
import { prestartThreads } from '../../api/scenes';
import { OptionError } from '../../index';
import { type InputFile, readInput } from '../input/file';
import { kindOf } from '../input/kind';
import { sayingEachOnce } from '../messages';
import type { Options } from '../options/options';
import { withRecordedOptions } from '../options/recorded';
import { withShardOutput } from '../options/shard-choice';
import type { Destination } from '../output/encode';
import type { OutputFiles } from '../output/files';
import { filmFormat } from '../output/format';
import { finishFilm } from '../output/frames';
import { mergeFrames, openReel } from '../sources/frame-parts';
import { readPictureFrames } from '../sources/picture-frames';
import { SceneJob } from '../sources/scene-job';
import { traceFrames } from '../sources/traced-frames';
import type { Round } from '../watch';
import type { Gallery } from '../window';

/** Makes one animation: of a scene, or of pictures, or of parts. It is shown if there is a gallery. */
export function animate(
  paths: readonly string[],
  given: Options,
  outputs: OutputFiles,
  gallery?: Gallery,
  round?: Round,
): Promise<void> {
  return sayingEachOnce(async () => {
    if (isFramePart(paths[0])) return mergeFilm(paths, given, outputs, gallery);
    const input = await readInput(paths[0]);
    const kind = kindOf(input);
    if (kind.kind === 'scene' && paths.length > 1)
      throw new OptionError('an animation is made of one scene, or of any number of pictures');
    filmFormat(given);
    const options = withShardOutput(given, input.path);
    const destination = await destinationOf(input.path, input.name, options, outputs);
    if (kind.kind !== 'scene') {
      async function* inputs(): AsyncGenerator<InputFile> {
        yield input;
        for (const path of paths.slice(1)) yield readInput(path);
      }
      return finishFilm(
        await readPictureFrames(inputs, options, destination),
        destination,
        options,
        outputs,
        gallery,
      );
    }
    const window = await gallery?.expect(destination.output);
    prestartThreads(options.threads);
    const job = new SceneJob(input, kind.language, options, destination.format, round);
    await finishFilm(
      await traceFrames(job, options, destination, window, round),
      destination,
      options,
      outputs,
      gallery,
    );
  });
}

async function mergeFilm(
  paths: readonly string[],
  given: Options,
  outputs: OutputFiles,
  gallery?: Gallery,
): Promise<void> {
  const reel = await openReel(paths);
  const record = { ...reel.record, ...given.ownRecord };
  const options = { ...withRecordedOptions(given, record), frames: record.animation.count };
  const destination = await destinationOf(withoutShard(paths[0]), record.source, options, outputs);
  await finishFilm(
    await mergeFrames(reel, record, paths[0], options, destination.format),
    destination,
    options,
    outputs,
    gallery,
  );
}

async function destinationOf(
  inputPath: string,
  sourceName: string | undefined,
  options: Options,
  outputs: OutputFiles,
): Promise<Destination> {
  return {
    format: filmFormat(options),
    sourceName,
    output: await outputs.choose(inputPath, sourceName, options),
  };
}
