import { mkdirSync } from 'node:fs';
import { buildBundles } from './build-bundles';
import { buildKernels } from './build-kernels';

mkdirSync('dist', { recursive: true });
await buildKernels();
await buildBundles();
