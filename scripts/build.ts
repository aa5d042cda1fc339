import { mkdirSync } from 'node:fs';
import { buildAddon, HEADERS_SOURCE } from './build-addon';
import { buildBundles } from './build-bundles';
import { buildKernels, STANDARD_LIBRARY } from './build-kernels';
import { buildTypes } from './build-types';
import { buildViewer } from './build-viewer';
import { copyCodecs } from './copy-codecs';
import { writeLicenses } from './write-licenses';

mkdirSync('dist', { recursive: true });
await buildAddon();
await buildKernels();
buildViewer();
copyCodecs();
const bundledModules = await buildBundles();
writeLicenses([...bundledModules, HEADERS_SOURCE, STANDARD_LIBRARY]);
buildTypes();
