import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { scratchFolder } from './command';
import { run } from './decoders';
import { needPrograms } from './requirements';

/** The bytes that GNU binutils makes of 68000 source in Motorola syntax. */
export function gnuAssemble(context: TestContext, source: string | Uint8Array): Buffer {
  needPrograms(context, 'm68k-linux-gnu-as', 'm68k-linux-gnu-objcopy');
  const stem = join(scratchFolder(), 'program');
  writeFileSync(`${stem}.s`, source);
  run('m68k-linux-gnu-as', ['--mri', '-m68000', '--fatal-warnings', '-o', `${stem}.o`, `${stem}.s`]);
  run('m68k-linux-gnu-objcopy', ['-O', 'binary', `${stem}.o`, `${stem}.bin`]);
  return readFileSync(`${stem}.bin`);
}
