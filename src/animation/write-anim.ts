import { writeFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { AnimEncoder, type AnimOptions } from '../formats/anim/encode';
import { ScratchFile } from '../runtime/scratch-file';
import { fillWhole } from '../runtime/whole-file';
import type { TimedScreen } from '../screen/screen';

/** Saves frames as an ANIM while they come. The file appears whole or not at all. */
export async function writeAnim(
  path: string,
  frames: Iterable<TimedScreen> | AsyncIterable<TimedScreen>,
  options?: AnimOptions,
): Promise<void> {
  const encoder = new AnimEncoder(options);
  const waiting = new ScratchFile(dirname(path));
  try {
    for await (const frame of frames) waiting.add(encoder.add(frame));
    const { head, tail } = encoder.finish();
    fillWhole(path, (file) => {
      for (const piece of waiting) writeFileSync(file, piece);
      writeFileSync(file, tail);
      writeSync(file, head, 0, head.length, 0);
    });
  } finally {
    waiting.close();
  }
}
