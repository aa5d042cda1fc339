import { Curve } from '../../kernel/shared/air-kinds';
import type { Camera } from '../../scene/camera';
import type { Tracer } from '../tracer';
import { memberOf } from './member-of';
import { patternsOf } from './patterns';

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
    projection,
    ripple,
  } = camera;
  tracer.api.setCamera(
    tracer.stage([...position, ...forward, ...right, ...up]),
    ...axisPoint,
    nearDistance,
    isParallel,
  );
  if (lens) {
    const mask = lens.mask ? patternsOf(tracer).pigment(lens.mask) : 0;
    tracer.api.setLens(lens.halfSide, lens.focusDistance, lens.isRound ?? false, mask);
  }
  if (ripple) tracer.api.setRipple(patternsOf(tracer).normal(ripple));
  if (projection)
    tracer.api.setProjection(
      memberOf(Curve, projection.kind),
      ...projection.span,
      projection.limit ?? Infinity,
    );
}
