import { quoteName } from '../readers/named-files';
import { OptionError } from '../runtime/errors';
import type { Engine, FarmOptions } from './job';
import { shardName } from './shard';

const THIS_MACHINE = ':';
/** GNU Parallel gives a host to a shell, so only plain names pass. */
const HOST = /^(?:([1-9]\d{0,3})\/)?(:|\w[\w.@:-]*)$/;
/** Several shards to a slot let a fast machine take more than a slow one. */
const SHARDS_A_SLOT = 4;

/** GNU Parallel, over ssh. A shard uses all of a host's cores, so a host has one slot unless it is given more. */
export function parallelEngine(name: string, options: FarmOptions): Engine {
  const { hosts = [THIS_MACHINE], isShared, engineOptions = [] } = options;
  const logins = hosts.map((text) => {
    const [, slots = '1', host] = HOST.exec(text) ?? [];
    if (host === undefined) {
      throw new OptionError(
        `${quoteName(text)} is not a host: expected [SLOTS/][USER@]HOST, or : for this machine. Ports and keys go in ssh's configuration`,
      );
    }
    return { slots: Number(slots), host };
  });
  const isRemote = logins.some(({ host }) => host !== THIS_MACHINE);
  const sendsFiles = isRemote && !isShared;

  const command: Engine['command'] = (shards, count) => [
    ...[
      'parallel',
      '--jobs',
      '100%',
      '--sshlogin',
      logins.map(({ slots, host }) => `${slots}/${host}`).join(),
    ],
    // What fails on one host is tried on another.
    ...(logins.length > 1 ? ['--retries', '2'] : []),
    ...(isRemote ? ['--basefile', `${name}.sh`, '--cleanup'] : []),
    ...(sendsFiles ? ['--basefile', `${name}.tar`, '--return', shardName(name, '{}', count)] : []),
    ...engineOptions,
    ...['sh', `${name}.sh`, '{}', ':::', ...shards.map(String)],
  ];
  return {
    usualShards: SHARDS_A_SLOT * logins.reduce((sum, { slots }) => sum + slots, 0),
    sendsFiles,
    command,
  };
}
