import { type Command, Option } from 'commander';
import { DITHERS, FITS, type Fit } from '../../api/screens';
import type { Dither, Rgb, Size } from '../../index';
import { parseColor, parseLocks, parseRegisters, parseSize, wholeNumber } from './values';

export interface ColorOptions {
  ham?: boolean;
  ham8?: boolean;
  sham?: boolean;
  pchg?: boolean;
  ehb?: boolean;
  colors?: number;
  palette?: string;
  bits?: string;
  rgb12?: boolean;
  truecolor?: boolean;
  aga?: boolean;
  border?: 'black' | 'free';
  lock?: Map<number, Rgb>;
  reserve?: number[];
  dither?: Dither;
  gamma?: 'mac' | 'none';
}

export interface ScreenOptions {
  lace?: boolean;
  hires?: boolean;
  ntsc?: boolean;
  pal?: boolean;
  overscan?: boolean;
  mac?: boolean;
  size?: Size;
  fit?: Fit;
  deflicker?: boolean;
  background?: Rgb;
}

/** Options that each choose how the screen makes its colours. */
export const COLOR_MODES = [
  'ham',
  'ham8',
  'sham',
  'pchg',
  'ehb',
  'colors',
  'bits',
  'rgb12',
  'truecolor',
] as const;

const AMIGA_ONLY = [
  'ham',
  'ham8',
  'sham',
  'pchg',
  'ehb',
  'aga',
  'border',
  'lace',
  'hires',
  'ntsc',
  'pal',
  'overscan',
];

function colorMode(flags: string, description: string, ...compatible: string[]): Option {
  const option = new Option(flags, description);
  return option.conflicts(
    COLOR_MODES.filter((mode) => ![option.attributeName(), ...compatible].includes(mode)),
  );
}

function colorOptions(): Option[] {
  return [
    colorMode('--ham', "HAM6: 4096 colours on any Amiga (an Amiga's default)", 'sham', 'pchg'),
    colorMode('--ham8', 'HAM8, for AGA'),
    colorMode('--sham', 'HAM6 with up to 15 registers changed on each line', 'ham'),
    colorMode('--pchg', 'HAM6 with up to 7 changed, which viewers can show under AmigaOS', 'ham'),
    colorMode('--ehb', 'Extra Half-Brite: 32 colours and their halves'),
    colorMode('--colors <n>', 'a palette of 2 to 256 colours, fitted to the picture').argParser(
      wholeNumber(2, 256),
    ),
    new Option('--palette <name|file>', "a fixed palette: see 'retroray palettes'").conflicts([
      'colors',
      'bits',
      'rgb12',
      'truecolor',
    ]),
    colorMode('--bits <n>', 'a Mac screen of this depth, with its system palette (default: 8)')
      .choices(['1', '2', '4', '8', '16', '32'])
      .conflicts(AMIGA_ONLY),
    colorMode('--rgb12', 'the 4096-colour buffer, undithered').conflicts(['dither', 'aga']),
    colorMode('--truecolor', '24-bit colour'),
    new Option('--aga', '24-bit colour registers'),
    new Option('--border <rule>', 'whether colour 0, the border, stays black').choices(['black', 'free']),
    new Option('--lock <n=colour,...>', 'hold registers at these colours, such as 1=f80').argParser(
      parseLocks,
    ),
    new Option('--reserve <n,...>', 'keep pixels out of these registers, such as 17-19').argParser(
      parseRegisters,
    ),
    new Option('--dither <method>', 'the first is the default').choices(DITHERS),
    new Option(
      '--gamma <rule>',
      "convert PICT to and from a Mac's gamma of 1.8, or keep stored values",
    ).choices(['mac', 'none']),
  ];
}

function screenOptions(): Option[] {
  return [
    new Option('--lace', "interlaced: 400 lines, or 512 in PAL (an Amiga's default)"),
    new Option('--no-lace', '200 lines, or 256 in PAL'),
    new Option('--hires', '640 pixels across'),
    new Option('--ntsc', "the NTSC screen (an Amiga's default)").conflicts('pal'),
    new Option('--pal', 'the PAL screen'),
    new Option('--overscan', 'fill the monitor: 368 pixels by 240 lines, or 290 in PAL').conflicts('size'),
    new Option('--mac', 'a classic Mac: 640x480, saved as PICT').conflicts(AMIGA_ONLY),
    new Option('--size <WxH>', 'the size in pixels').argParser(parseSize),
    new Option('--fit <rule>', 'how a picture is resized').choices(FITS),
    new Option('--deflicker', 'soften vertically, to calm an interlaced picture'),
    new Option('--background <colour>', 'behind a scene, or a transparent or fitted picture').argParser(
      parseColor,
    ),
  ];
}

/** Adds the colour and screen options, and keeps what is typed for them as `pictureArguments`. */
export function addPictureOptions(command: Command): void {
  const typed: string[] = [];
  const groups = { 'Colour:': colorOptions(), 'Screen:': screenOptions() };
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) {
      command.addOption(option.helpGroup(heading));
      command.on(`option:${option.name()}`, (value?: string) => {
        typed.push(option.required ? `${option.long}=${value}` : `${option.long}`);
        command.setOptionValue('pictureArguments', typed);
      });
    }
  }
}
