import { mkdirSync } from 'node:fs';
import { buildAddon } from './build-addon';
import { buildBundles } from './build-bundles';
import { buildKernels } from './build-kernels';

mkdirSync('dist', { recursive: true });
await buildAddon();
await buildKernels();
await buildBundles();
