import type { Sampling } from '../../scene/scene';
import type { TracerApi } from '../tracer';
import type { TraceSettings } from './scene';

/** Sampling that serves a lens or bounced light, and not only edges, is left as it is. */
export function antialiased(sampling: Sampling, contrast: TraceSettings['antialias']): Sampling {
  const isForEdges =
    sampling.kind === 'fixed' ? sampling.count === 1 : ['edges', 'grid'].includes(sampling.kind);
  if (contrast === undefined || !isForEdges) return sampling;
  return contrast === 'off' ? { kind: 'fixed', count: 1 } : { kind: 'edges', contrast };
}

export function uploadSampling(api: TracerApi, sampling: Sampling): void {
  switch (sampling.kind) {
    case 'fixed':
      api.useFixedSampler(sampling.count);
      break;
    case 'edges':
      api.useEdgeSampler(sampling.contrast);
      break;
    case 'grid': {
      const { side, jitters, contrast, filter, filterWidth } = sampling;
      api.useGridSampler(side, jitters, ...contrast, filter === 'gauss', filterWidth);
      break;
    }
    case 'noise':
      api.useNoiseSampler(sampling.least, sampling.most, sampling.tolerance);
      break;
    case 'lens':
      api.useLensSampler(sampling.least, sampling.most, sampling.variance, sampling.confidence);
      break;
    case 'variance':
      api.useVarianceSampler(sampling.batchSize, sampling.threshold, sampling.showsEffort);
      break;
  }
}
