import { extname, join, parse } from 'node:path';
import { shardName } from '../../api/farm';
import { withoutNumber } from '../../api/formats';
import { OptionError } from '../../index';
import { outputExtension, outputFormat } from '../output/format';
import type { Options } from './options';

/** A shard saves a .part file, whatever output is named. That output still decides the screen that it is traced for. */
export function withShardOutput(options: Options, inputPath: string): Options {
  const { shard, output, outDir = '.' } = options;
  if (!shard) return options;
  const format = outputFormat(options);
  if (format === 'part' && output !== undefined) return options;
  const { compress, loop, macbinary, layout, rawPalette } = options;
  if (compress === false || loop === false || macbinary || layout || rawPalette)
    throw new OptionError('a shard is saved as a .part file: give the options for the output file to merge');
  const stem =
    output === undefined
      ? join(outDir, parse(inputPath).name)
      : withoutNumber(output).slice(0, -extname(output).length);
  const isNamed = (output ?? options.format) !== undefined && format !== 'part';
  return {
    ...options,
    output: shardName(stem, shard.index, shard.count),
    tracedFor: isNamed ? outputExtension(options).toLowerCase() : undefined,
  };
}
