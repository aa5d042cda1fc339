import { corpusPath } from '../support/requirements';
import { alternate, check, table } from './measure';
import { resultOf, retroray } from './programs';

const MODELS = [
  'Fox',
  'GlamVelvetSofa',
  'GlassVaseFlowers',
  'MetalRoughSpheresNoTextures',
  'TransmissionRoughnessTest',
];

export function models(): void {
  const row = table(
    'Models: the whole process, to a HAM6 ILBM with default settings',
    'Model',
    'ms',
    'Tracing ms',
    'Peak MB',
  );
  for (const name of MODELS) {
    const [run] = alternate(() => retroray(corpusPath('gltf', name, `${name}.glb`), '-o', 'model.iff'));
    check(new Set(resultOf('model.iff').rgb).size > 12, `${name} gives a blank picture`);
    row(name, run.processMs, run.traceMs, run.peakMegabytes);
  }
}
