import { Curve } from '../../kernel/shared/air-kinds';
import type { Camera } from '../../scene/camera';
import type { Tracer } from '../tracer';

const CURVES = {
  fisheye: Curve.Fisheye,
  dome: Curve.Dome,
  wide: Curve.Wide,
  panorama: Curve.Panorama,
  sphere: Curve.Sphere,
  uprightCylinder: Curve.UprightCylinder,
  lyingCylinder: Curve.LyingCylinder,
};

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
  } = camera;
  tracer.api.setCamera(
    tracer.stage([...position, ...forward, ...right, ...up]),
    ...axisPoint,
    nearDistance,
    isParallel,
  );
  if (lens) tracer.api.setLens(lens.halfSide, lens.focusDistance, lens.isRound ?? false);
  if (projection)
    tracer.api.setProjection(CURVES[projection.kind], ...projection.span, projection.limit ?? Infinity);
}
