import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { AnimEncoder, type AnimOptions } from '../formats/anim/encode';
import type { TimedScreen } from '../screen/screen';

/** Saves frames as an ANIM while they come. The file appears whole or not at all. */
export async function writeAnim(
  path: string,
  frames: Iterable<TimedScreen> | AsyncIterable<TimedScreen>,
  options?: AnimOptions,
): Promise<void> {
  const target = existsSync(path) ? realpathSync(path) : path;
  const unfinished = `${target}.${process.pid}.unfinished`;
  const encoder = new AnimEncoder(options);
  const file = openSync(unfinished, 'wx');
  try {
    try {
      for await (const frame of frames) writeFileSync(file, encoder.add(frame));
      const { head, tail } = encoder.finish();
      writeFileSync(file, tail);
      writeSync(file, head, 0, head.length, 0);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(unfinished, target);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
