import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Window } from '../../display/window';
import type { PartRecord } from '../../formats/part';
import { describeLines, type LineRange, linesWhere } from '../../picture/line-range';
import { joinStrips, stripOf } from '../../picture/strip';
import { readScene, type SceneLanguage } from '../../readers/read-scene';
import { render } from '../../render/render';
import { OptionError } from '../../runtime/errors';
import type { Viewport } from '../../scene/camera';
import type { Scene } from '../../scene/scene';
import { scale } from '../../scene/vector';
import { pixelAspect } from '../../screen/mode';
import type { InputFile } from '../input/file';
import { say } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import { chooseScreen, machineOf, wantsScreen } from '../options/screen-choice';
import { traceSettingsOf } from '../options/trace-group';
import { Checkpoint } from '../output/checkpoint';
import { OutputFiles } from '../output/files';
import type { OutputFormat } from '../output/format';
import { withProgress } from '../progress';
import type { Round } from '../watch';
import type { Source } from './source';

/** Reads a scene and traces it for the screen that the options ask for. */
export async function traceScene(
  input: InputFile,
  language: SceneLanguage,
  options: Options,
  { output, format }: { output: string; format: OutputFormat },
  window?: Window,
  round?: Round,
): Promise<Source> {
  const start = performance.now();
  const isForTmp = format === 'tmp' && !wantsScreen(options, format) && !options.size;
  const screen =
    isForTmp || wantsScreen(options, format) ? chooseScreen(options, machineOf(options, format)) : undefined;
  const viewport: Viewport | undefined = screen
    ? { ...screen.size, pixelAspect: pixelAspect(screen.mode) }
    : options.size;
  const colors = await chooseColors(options, format, screen?.mode);
  const { camera, orbit, zoom, fov, up, env, stage, exposure, gi, at } = options;
  const background = options.background && scale(options.background, 1 / 255);
  const staging = { camera, orbit, zoom, fov, up, env, stage, exposure, gi, background };
  const { include: includeFolders, define: defines, frame, eye } = options;
  const namedFiles: string[] = [];
  const onFile = (path: string): void => {
    namedFiles.push(path);
    round?.onFile(path);
  };
  const read = await readScene(
    input.bytes,
    {
      fileName: input.path,
      viewport,
      isForTmp,
      staging,
      at,
      includeFolders,
      defines,
      frame,
      eye,
      notify: say,
      onFile,
    },
    language,
  );
  const { scene } = read;
  await refuseToOverwrite(namedFiles, [output, options.screenshot]);
  const readMs = performance.now() - start;

  const settings = traceSettingsOf(options);
  // Loading the hash function takes a millisecond, which a quick render is spared.
  const record = (): PartRecord => ({
    ...scene.size,
    source: basename(input.path),
    sceneDigest: process.getBuiltinModule('node:crypto').hash('sha256', read.identity()),
    // As a .part file gives them back: without the ones that are undefined.
    trace: JSON.parse(
      JSON.stringify({
        ...settings,
        ...staging,
        env: env && basename(env),
        at,
        pixelAspect: viewport?.pixelAspect,
      }),
    ),
    options: options.pictureArguments ?? [],
  });

  const wanted = wantedLines(scene, options, format);
  const checkpoint = await Checkpoint.open({
    output,
    format,
    size: scene.size,
    record,
    resume: Boolean(options.resume),
  });
  const isResumed = (y: number): boolean => checkpoint.resumed.some(({ lines }) => lines.has(y));
  window?.startPicture(scene.size, screen?.mode, checkpoint.resumed);
  const rendering = await withProgress('tracing', (showProgress) =>
    render(scene, {
      ...settings,
      threads: options.threads,
      budgetSeconds: options.time,
      lines: linesWhere(wanted, (y) => !isResumed(y)),
      signal: round?.signal,
      notify: say,
      onLines: (lines, picture) => checkpoint.add(stripOf(picture, lines)),
      onProgress: (share, picture) => {
        checkpoint.flush();
        showProgress(share);
        window?.updatePicture(picture);
      },
    }),
  ).catch((error: unknown) => {
    // The lines of a scene that has since been changed are of no more use.
    if (round?.signal.aborted) checkpoint.remove();
    throw error;
  });

  const { picture } = joinStrips([...checkpoint.resumed, stripOf(rendering.picture, wanted)]);
  return {
    picture,
    mode: screen?.mode,
    colors,
    lines: linesWhere(
      { first: 0, end: picture.height },
      (y) => (y >= wanted.first && y < wanted.end) || isResumed(y),
    ),
    record: format === 'part' ? record() : undefined,
    rendering,
    readMs,
    cleanUp: () => checkpoint.remove(),
  };
}

/** A texture or an include is an input too, though only reading the scene finds it. */
async function refuseToOverwrite(namedFiles: string[], outputs: (string | undefined)[]): Promise<void> {
  if (namedFiles.length === 0) return;
  const files = new OutputFiles(namedFiles.filter(existsSync));
  for (const output of outputs) if (output !== undefined) await files.choose(output, undefined, { output });
}

function wantedLines({ size, strip }: Scene, options: Options, format: OutputFormat): LineRange {
  const isStripFormat = format === 'tmp' || format === 'part';
  const wanted = options.lines ?? (isStripFormat ? strip : undefined) ?? { first: 0, end: size.height };
  if (wanted.first >= size.height) {
    throw new OptionError(
      `the picture has lines 0-${size.height - 1}, so ${describeLines([wanted])} need a taller --size`,
    );
  }
  const lines = { first: wanted.first, end: Math.min(wanted.end, size.height) };
  if (!isStripFormat && lines.end - lines.first < size.height) {
    say(`all but ${describeLines([lines])} will be black; a strip to merge is saved as .part or .tmp`);
  }
  return lines;
}
