import { type Camera, fitCamera, type Lens, type Viewport } from '../../../scene/camera';
import { dot, length, scale, unit } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import { curvedPartsOf } from './curves';
import { blurSamplesOf } from './index';

/** POV-Ray's lens samples spread like a disc of this many apertures in radius. */
const LENS_RADIUS = 0.235;
const MASK_HALF_SIDE = 0.25;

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

function lensOf(parser: Parser): Lens | undefined {
  const { type, aperture, focalDistance, bokeh } = parser.draft.camera.view;
  if (!blurSamplesOf(parser) || (parser.rules.blursOnlyPerspective && type !== 'perspective'))
    return undefined;
  const halfSide = (bokeh ? MASK_HALF_SIDE : LENS_RADIUS) * Math.abs(aperture);
  return { halfSide, mask: bokeh, focusDistance: focalDistance || 1, isRound: true };
}
