import type { Size } from '../../picture/framebuffer';
import { aimCamera, type Camera, fitCamera, type Viewport } from '../../scene/camera';
import { length } from '../../scene/vector';
import type { Eye, Script } from './script';

/** The picture is this many units wide at the tip of the view vector. */
const VIEW_WIDTH = 256;
/** DBW_Render numbered its output lines four too high, and scenes were framed with that. */
const LINE_OFFSET = 4;
/** At its own two screen sizes, its own pixel shape is kept if it is this near the real one. */
const ASPECT_TOLERANCE = 0.03;

export function cameraOf(
  { position, view, up }: Eye,
  { aperture, focus }: Script['lens'],
  viewport: Viewport,
): Camera {
  const { width, height } = viewport;
  const pixelAspect = ownPixelAspect(viewport);
  const halfWidth = VIEW_WIDTH / 2 / length(view);
  const camera: Camera = {
    ...aimCamera(position, view, up, {
      width: halfWidth,
      height: (halfWidth * height) / width / pixelAspect,
    }),
    axisPoint: [Math.floor(width / 2) / width, (Math.floor(height / 2) + LINE_OFFSET) / height],
    lens: aperture > 0 ? { halfSide: aperture, focusDistance: focus } : undefined,
  };
  const isOwnScreen = width === 320 && (height === 200 || height === 400);
  const isNearEnough = Math.abs(pixelAspect / (viewport.pixelAspect ?? pixelAspect) - 1) < ASPECT_TOLERANCE;
  return isOwnScreen && isNearEnough ? camera : fitCamera(camera, viewport);
}

/** DBW_Render takes every picture to be 11:8, and works that out in whole numbers. */
export function ownPixelAspect({ width, height }: Size): number {
  if (width < 11 || height < 8) return height / 8 / (width / 11);
  return Math.floor(height / 8) / Math.floor(width / 11);
}
