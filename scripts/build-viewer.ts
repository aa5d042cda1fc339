// The 68000 program that goes into the boot block of every .adf file.
import { readFileSync, writeFileSync } from 'node:fs';
import { assemble } from './m68k/assemble';

export function buildViewer(): void {
  writeFileSync('dist/viewer.bin', assemble(readFileSync('src/formats/adf/viewer.s', 'utf8')));
}
