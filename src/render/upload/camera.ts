import type { Camera } from '../../scene/camera';
import type { Tracer } from '../tracer';

export function uploadCamera(tracer: Tracer, camera: Camera): void {
  const {
    position,
    forward,
    right,
    up,
    axisPoint = [0.5, 0.5],
    nearDistance = 0,
    isParallel = false,
    lens,
  } = camera;
  tracer.api.setCamera(
    tracer.stage([...position, ...forward, ...right, ...up]),
    ...axisPoint,
    nearDistance,
    isParallel,
  );
  if (lens) tracer.api.setLens(lens.halfSide, lens.focusDistance);
}
