import { type Camera, fitCamera, type Viewport } from '../../../scene/camera';
import { dot, length, scale, unit } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import { lensOf } from './blur';
import { curvedPartsOf } from './curves';

export function finishCamera(parser: Parser, viewport: Viewport): Camera {
  const { view } = parser.draft.camera;
  const { type, location, direction, right, up, sky } = view;
  const camera: Camera = {
    position: location,
    forward: direction,
    right: scale(right, 0.5),
    up: scale(up, 0.5),
    // A camera that is aimed by its vectors alone, or turned afterwards, need not agree with its sky.
    sky: length(sky) > 0 && Math.abs(dot(unit(sky), unit(right))) < 0.5 ? sky : up,
    isParallel: type === 'orthographic',
    ripple: view.normal,
    lens: lensOf(parser),
    ...curvedPartsOf(view, parser.rules.curvesUseUnitVectors),
  };
  return fitCamera(camera, viewport);
}
