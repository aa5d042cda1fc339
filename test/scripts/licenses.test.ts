import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';

const shipped = () => readFileSync(packagePath('dist', 'THIRD-PARTY-LICENSES.txt'), 'utf8');

test.for([
  'assemblyscript/LICENSE',
  'assemblyscript/NOTICE',
  '@jsquash/jpeg/codec/LICENSE.codec.md',
  '@jsquash/webp/codec/LICENSE.codec.md',
  'meshoptimizer/LICENSE.md',
])('%s ships with the WebAssembly that it covers', (file) => {
  expect(shipped()).toContain(readFileSync(packagePath('node_modules', file), 'utf8').trim());
});

test.for([
  'The Draco Authors',
  'libnsgif',
  'the Emscripten authors',
  'This software is based in part on the work of the Independent JPEG Group.',
])('"%s" is credited, though its package has no such notice', (credit) => {
  expect(shipped()).toContain(credit);
});
