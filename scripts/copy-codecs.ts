// The decoders that are WebAssembly read their code from beside the bundles.
import { copyFileSync } from 'node:fs';
import { basename } from 'node:path';

const CODECS = [
  '@cwasm/nsgif/nsgif.wasm',
  '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  '@jsquash/webp/codec/dec/webp_dec.wasm',
  'draco3dgltf/draco_decoder_gltf.wasm',
];

export function copyCodecs(): void {
  for (const codec of CODECS) copyFileSync(`node_modules/${codec}`, `dist/${basename(codec)}`);
}
