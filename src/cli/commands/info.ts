import { Anim, detectPictureFormat, FramePart, isFramePart, type PartRecord } from '../../api/formats';
import { primitiveCount, type SceneLanguage } from '../../api/scenes';
import { describeLines, describeScreen, linesWhere } from '../../api/screens';
import { readScene, type Screen, type Size } from '../../index';
import { findInput, type InputFile, readInput } from '../input/file';
import { ALL_EXTENSIONS, kindOf } from '../input/kind';
import { concerning, eachThatWorks, print, say, sayAbout } from '../messages';
import { decodeInput } from '../sources/picture';
import { decodeStripFile } from '../sources/strips';

const PLURALS: Record<string, string> = { box: 'boxes', torus: 'tori' };

/** The same facts for programs and for people. */
interface Report {
  data: object;
  rows: Record<string, string | number | undefined>;
}

export async function info(names: string[], { json }: { json?: boolean }): Promise<void> {
  await eachThatWorks(names, async (name) => {
    const path = findInput(name, ALL_EXTENSIONS);
    const { data, rows } = await reportOn(path);
    const file = names.length > 1 ? path : undefined;
    const lines = Object.entries({ file, ...rows }).flatMap(([label, value]) =>
      value === undefined || value === '' ? [] : `${label.padEnd(13)}${value}`,
    );
    print(json ? JSON.stringify({ file, ...data }) : lines.join('\n') + (file ? '\n' : ''));
  });
}

async function reportOn(path: string): Promise<Report> {
  if (isFramePart(path)) return framePartReport(path);
  const input = await readInput(path);
  const kind = kindOf(input);
  if (kind.kind === 'scene') return sceneReport(input, kind.language);
  if (kind.kind === 'strip') return stripReport(input);
  return detectPictureFormat(input.bytes) === 'ANIM' ? animReport(input) : pictureReport(input);
}

async function animReport({ path, bytes }: InputFile): Promise<Report> {
  const anim = await concerning(path, () => new Anim(bytes, sayAbout(path)));
  const { count: frames, storedCount: storedFrames, operations } = anim;
  const [seconds, fps] = [anim.seconds, frames / anim.seconds].map((value) => Number(value.toFixed(2)));
  const { data, rows } = screenReport('ANIM', anim.first);
  return {
    data: { ...data, frames, storedFrames, fps, seconds, operations },
    rows: {
      format: operations.length > 0 ? `ANIM, operation ${operations.join(' and ')}` : 'ANIM',
      frames: storedFrames > frames ? `${frames}, and 2 copies to loop with` : frames,
      speed: `${fps} frames a second, for ${seconds} s`,
      ...Object.fromEntries(Object.entries(rows).slice(1)),
    },
  };
}

async function framePartReport(path: string): Promise<Report> {
  const { record, frames } = await concerning(path, () => FramePart.open(path, sayAbout(path)));
  const held = new Set(frames);
  const runs = linesWhere({ first: 0, end: record.animation.count }, (frame) => held.has(frame));
  const holds = `${runs.length > 0 ? describeLines(runs, 'frame') : 'no frames'} of ${record.animation.count}`;
  return { data: { format: 'part', frames, ...record }, rows: partRows('part', record, holds, record) };
}

function partRows(
  format: string,
  { width, height }: Size,
  holds: string,
  record?: PartRecord,
): Report['rows'] {
  return {
    format,
    size: `${width}x${height}`,
    holds,
    source: record && JSON.stringify(record.source),
    options: record?.options.join(' '),
  };
}

async function pictureReport(input: InputFile): Promise<Report> {
  const decoded = await decodeInput(input);
  const { format } = decoded;
  if ('picture' in decoded) {
    const { width, height } = decoded.picture;
    return { data: { format, width, height }, rows: { format, size: `${width}x${height}` } };
  }
  return screenReport(format, decoded.screen);
}

function screenReport(format: string, held: Screen): Report {
  const screen = describeScreen(held);
  const rows = {
    format,
    mode: `${screen.encodingName}, ${screen.modeName}${screen.overscan ? ', overscan' : ''}`,
    size: `${screen.width}x${screen.height}`,
    depth: screen.depth,
    'pixel aspect': screen.pixelAspect.toFixed(3),
    colours: screen.colors,
    palette: screen.palette.join(' ').replace(/((?:\S+ ){7}\S+) /g, `$1\n${' '.repeat(13)}`),
    'line changes': screen.mostChangesInALine && `up to ${screen.mostChangesInALine}`,
    cycling: screen.cycles.map(({ low, high }) => `${low}-${high}`).join(' '),
    needs: screen.needs,
    but: screen.obstacles.join('; '),
  };
  return { data: { format, ...screen }, rows };
}

async function stripReport(input: InputFile): Promise<Report> {
  const { strip, record } = await decodeStripFile(input);
  const { width, height } = strip;
  const format = record ? 'part' : 'TMP';
  const lines = linesWhere({ first: 0, end: height }, (y) => strip.lines.has(y));
  const rows = partRows(format, strip, lines.length > 0 ? describeLines(lines) : 'no lines', record);
  return { data: { format, width, height, lines, ...record }, rows };
}

async function sceneReport({ path, bytes }: InputFile, language: SceneLanguage): Promise<Report> {
  const { scene } = await readScene(bytes, { fileName: path, notify: say }, language);
  const shapes: Record<string, number> = {};
  for (const shape of scene.shapes) {
    const [kind, count] =
      shape.kind === 'fractal' || shape.kind === 'mesh'
        ? ['triangle', primitiveCount(shape)]
        : [shape.kind, 1];
    shapes[kind] = (shapes[kind] ?? 0) + count;
  }
  const rows = {
    format: language.name,
    size: `${scene.size.width}x${scene.size.height}`,
    shapes:
      Object.entries(shapes)
        .map(([kind, count]) => `${count} ${count === 1 ? kind : (PLURALS[kind] ?? `${kind}s`)}`)
        .join(', ') || 'none',
    lights: scene.lights.length,
    strip: scene.strip && describeLines([scene.strip]),
  };
  return {
    data: { format: language.name, ...scene.size, shapes, lights: scene.lights.length, strip: scene.strip },
    rows,
  };
}
