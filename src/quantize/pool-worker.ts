// A thread of a QuantizerPool. It answers each picture with a screen, and a fault ends it.

import { parentPort } from 'node:worker_threads';
import type { Framebuffer } from '../picture/framebuffer';
import type { QuantizeOptions } from './options';
import { quantize } from './quantize';

parentPort?.on('message', ([picture, options]: [Framebuffer, QuantizeOptions]) =>
  parentPort?.postMessage(quantize(picture, options)),
);
