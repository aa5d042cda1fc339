import { type Command, Option } from 'commander';

export interface OutputOptions {
  output?: string;
  outDir?: string;
  format?: string;
  sharedPalette?: boolean;
  compress?: boolean;
  macbinary?: boolean;
  layout?: 'planar' | 'interleaved';
  rawPalette?: 'words' | 'copper';
}

export function addOutputOptions(command: Command): void {
  command
    .optionsGroup('Output:')
    .option(
      '-o, --output <file>',
      'by extension: .ilbm .iff .lbm, .anim, .pict .pct, .adf (a disk that boots), .raw .c .s, .tmp, .part, .png, .ppm; f%03d.png numbers frames',
    )
    .option('--no-compress', "leave an ILBM's rows unpacked")
    .option('--macbinary', 'wrap a PICT so that a Mac knows its type')
    .addOption(
      new Option('--layout <order>', "the order of a .raw file's planes").choices(['planar', 'interleaved']),
    )
    .addOption(
      new Option('--raw-palette <form>', "the form of a .raw file's palette").choices(['words', 'copper']),
    );
}

export function addBatchOptions(command: Command): void {
  command
    .optionsGroup('Output:')
    .addOption(
      new Option('--out-dir <folder>', 'where to save, for any number of inputs').conflicts('output'),
    )
    .addOption(new Option('--format <extension>', 'what to save, where -o does not say').conflicts('output'))
    .option('--shared-palette', 'fit one palette to all the inputs');
}
