// Turns POV-Ray's settings into retroray's own options.

import { basename, extname } from 'node:path';
import { isModuleName, quoteName, type Setting, Settings } from '../../api/scenes';
import { type Notify, OptionError } from '../../index';
import { checkStandIn } from './stand-in';

const DEFAULT_SIZE = { width: '640', height: '480' };
const DEFAULT_THRESHOLD = 0.3;
/** POV-Ray sums the differences of the three channels, where retroray takes the largest. */
const CHANNELS = 3;
const FILE_TYPES: Readonly<Record<string, string>> = { n: '.png', p: '.ppm' };

/** Settings that change no picture here. */
const IDLE =
  /^(pause_when_done|verbose|test_abort(_count)?|jitter(_amount)?|sampling_method|antialias_(depth|gamma)|bounding(_threshold|_method)?|(light|vista)_buffer|(split_unions|remove_bounds)|draw_vistas|buffer_(output|size)|\w+_(console|file)|video_mode|palette|preview_\w+|warning_level|output_to_file|render_block_\w+)$/;

class Translation {
  private readonly unused: Set<Setting>;

  constructor(private readonly settings: readonly Setting[]) {
    this.unused = new Set(settings.filter(({ name }) => !IDLE.test(name)));
  }

  get ignored(): string[] {
    return [...this.unused].map(({ spelling }) => quoteName(spelling));
  }

  all(name: string): string[] {
    const found = this.settings.filter((setting) => setting.name === name);
    for (const setting of found) this.unused.delete(setting);
    return found.map(({ value }) => value);
  }

  /** As in POV-Ray, the last one counts. */
  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (text.trim() === '' || !Number.isFinite(Number(text)))
      throw new OptionError(`${name} takes a number, not ${quoteName(text)}`);
    return Number(text);
  }

  isOn(name: string): boolean | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : /^(on|yes|true|[1-9]\d*)$/i.test(text);
  }
}

/** `inputs` are the files that the command names in retroray's own way. */
export function translateHabits(
  words: readonly string[],
  inputs: readonly string[],
  notify: Notify,
  hasOwnOutput = false,
): string[] {
  const settings = new Settings();
  for (const word of words) settings.add(word);
  const given = new Translation(settings.list);
  const scene = given.text('input_file_name');
  if (scene && isModuleName(scene))
    throw new OptionError(
      `${scene} is a program, which POV-Ray's settings cannot name: give it as an argument`,
    );
  const threads = given.text('work_threads');
  const version = given.text('version');
  const options = [
    ...(scene && inputs.length === 0 ? [scene.startsWith('-') ? `./${scene}` : scene] : []),
    ...outputOptions(given, inputs[0] ?? scene, hasOwnOutput),
    ...samplingOptions(given),
    ...timeOptions(given),
    ...given.all('library_path').map((folder) => `--include=${folder}`),
    ...given.all('declare').map((declaration) => `--define=${declaration}`),
    ...(version ? [`--pov-version=${version}`] : []),
    ...(threads ? [`--threads=${threads}`] : []),
    ...(given.isOn('radiosity') ? ['--gi'] : []),
    ...(given.isOn('continue_trace') ? ['--resume'] : []),
    ...(given.isOn('display') === false ? ['--no-show'] : []),
  ];
  if (given.ignored.length > 0) notify(`these POV-Ray settings have no effect: ${given.ignored.join(', ')}`);
  return options;
}

function outputOptions(given: Translation, scene: string | undefined, hasOwnOutput: boolean): string[] {
  const [width, height] = [given.text('width'), given.text('height')];
  const size =
    (width ?? height) ? [`--size=${width ?? DEFAULT_SIZE.width}x${height ?? DEFAULT_SIZE.height}`] : [];
  const type = given.text('output_file_type')?.[0]?.toLowerCase();
  const named = given.text('output_file_name');
  if (hasOwnOutput || (named === undefined && (type === undefined || scene === undefined))) return size;

  const extension = FILE_TYPES[type ?? ''] ?? '.png';
  const stem = basename(scene ?? '', extname(scene ?? ''));
  const name = named === undefined || /[\\/]$/.test(named) ? `${named ?? ''}${stem}` : named;
  // POV-Ray's other formats are not written here, so a PNG stands in.
  const path = extname(name) === '' ? name + extension : name.replace(/\.(tga|bmp|sys)$/i, '.png');
  const isNumbered = frameCount(given) > 1 && /\.(png|ppm)$/i.test(path) && !path.includes('%');
  const digits = `${given.number('final_frame')}`.length;
  const output = isNumbered ? path.replace(/\.\w+$/, `%0${digits}d$&`) : path;
  const isStandIn = extname(name) === '' ? !((type ?? 'n') in FILE_TYPES) : path !== name;
  if (isStandIn && scene) checkStandIn(output, scene);
  return [...size, `--output=${output}`];
}

function samplingOptions(given: Translation): string[] {
  const isOn = given.isOn('antialias');
  const threshold = given.number('antialias_threshold') ?? DEFAULT_THRESHOLD;
  if (isOn === undefined) return [];
  return [`--antialias=${isOn ? Math.min(1, threshold / CHANNELS) : 'off'}`];
}

function frameCount(given: Translation): number {
  const last = given.number('final_frame');
  const first = given.number('initial_frame') ?? 1;
  return last === undefined ? 0 : last - first + 1;
}

function timeOptions(given: Translation): string[] {
  const [still, first, last] = [
    given.number('clock'),
    given.number('initial_clock'),
    given.number('final_clock'),
  ];
  const isCyclic = given.isOn('cyclic_animation');
  const count = frameCount(given);
  if (count < 2) return (still ?? first) === undefined ? [] : [`--clock=${still ?? first}`];
  return [
    `--frames=${count}`,
    `--clock=${first ?? 0}:${last ?? 1}`,
    `--first-frame=${given.number('initial_frame') ?? 1}`,
    ...(isCyclic ? ['--cyclic'] : []),
  ];
}
