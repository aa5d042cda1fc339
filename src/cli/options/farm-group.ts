import { type Command, Option } from 'commander';
import { MAX_SHARDS } from './motion-group';
import { collect, wholeNumber } from './values';

export interface FarmGroupOptions {
  engine: 'parallel' | 'slurm';
  hosts?: string[];
  shared?: boolean;
  shards?: number;
  program?: string;
  engineOption?: string[];
  dryRun?: boolean;
  /** The options that the shards need, as they were typed. */
  shardOptions?: [flag: string, value?: string][];
}

/** Options that concern only the merge, or this machine. */
const NOT_FOR_SHARDS = ['--no-loop', '--resume', '--stats'];

/** Call after adding the options that change what is traced, and before any others. */
export function addFarmOptions(command: Command): void {
  const typed: FarmGroupOptions['shardOptions'] = [];
  for (const option of command.options.filter(({ long = '' }) => !NOT_FOR_SHARDS.includes(long))) {
    command.on(`option:${option.name()}`, (value?: string | null) => {
      typed.push([`${option.long}`, value ?? undefined]);
      command.setOptionValue('shardOptions', typed);
    });
  }
  command
    .optionsGroup('Farm:')
    .addOption(
      new Option('--engine <name>', 'GNU Parallel, or a Slurm job array')
        .choices(['parallel', 'slurm'])
        .default('parallel'),
    )
    .option(
      '--hosts <list>',
      'for GNU Parallel: [SLOTS/][USER@]HOST,... where : is this machine',
      (text: string, earlier: string[] = []) => [...earlier, ...text.split(',').map((host) => host.trim())],
    )
    .option('--shared', 'the hosts see these files under the same names, so send nothing')
    .option('--shards <n>', 'default: 4 for each slot, or 16 for Slurm', wholeNumber(1, MAX_SHARDS))
    .option('--program <path>', 'retroray on the hosts, if it is not on their PATH')
    .option('--engine-option <word>', 'one more argument for parallel or sbatch', collect)
    .option('--dry-run', 'print the commands, and run none');
}
