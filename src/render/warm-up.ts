import { isCramped } from '../runtime/address-space';
import { aimCamera } from '../scene/camera';
import { DEFAULT_MATERIAL } from '../scene/material';
import type { Scene } from '../scene/scene';
import { BLACK, WHITE } from '../scene/vector';
import { TraceJob } from './trace-job';
import { Tracer } from './tracer';
import { uploadSampling, uploadScene } from './upload/scene';

const MIRROR = { ...DEFAULT_MATERIAL, reflection: 0.5, highlight: 0.5 };

/** Inside a mirror ball, so that every ray runs through the searches and the shading several times. */
const EXERCISE: Scene = {
  size: { width: 32, height: 48 },
  camera: aimCamera([0, 0, 0], [0, 0, 1], [0, 1, 0], { width: 1, height: 1 }),
  shapes: [{ kind: 'sphere', material: MIRROR, center: [0, 0, 0.5], radius: 1 }],
  lights: [{ kind: 'point', color: WHITE, position: [0, 0.5, 0.5] }],
  ambientLight: BLACK,
  background: BLACK,
  shading: { model: 'whitted', maxDepth: 2, cutoff: 0 },
  sampling: { kind: 'fixed', count: 1 },
};

/**
 * V8 runs WebAssembly at a quarter of its speed until it has seen which functions are hot and has optimised them,
 * which takes another core about 10 ms. A millisecond of tracing lets that happen while a large scene is being read.
 */
export function warmUpTracer(): void {
  // Its memory would take addresses that the scene needs.
  if (isCramped()) return;
  const tracer = new Tracer();
  uploadScene(tracer, EXERCISE, {});
  uploadSampling(tracer.api, EXERCISE.sampling);
  new TraceJob(tracer, EXERCISE.size, [{ first: 0, end: EXERCISE.size.height }]).traceFor(Infinity);
}
