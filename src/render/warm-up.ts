import { isCramped } from '../runtime/address-space';
import { EXERCISES } from './exercises';
import { TraceJob } from './trace-job';
import { returnTracer, takeTracer } from './tracer-pool';
import { uploadSampling } from './upload/sampling';
import { uploadScene } from './upload/scene';

/**
 * V8 runs WebAssembly at a quarter of its speed until it has seen which functions are hot and has optimised them,
 * which takes another core 10 to 30 ms. A little tracing lets that happen while a scene is being read.
 */
export function warmUpTracer(model: keyof typeof EXERCISES = 'whitted'): void {
  // Its memory would take addresses that the scene needs.
  if (isCramped()) return;
  const scene = EXERCISES[model];
  const tracer = takeTracer();
  uploadScene(tracer, scene, {});
  uploadSampling(tracer.api, scene.sampling);
  new TraceJob(tracer, scene.size, [{ first: 0, end: scene.size.height }]).traceFor(Infinity);
  returnTracer(tracer, true);
}
