import { isSameSize, type Size } from '../../picture/framebuffer';
import { OptionError } from '../../runtime/errors';
import { aimCamera, type Camera, fitCamera, type Viewport } from '../../scene/camera';
import {
  add,
  areParallel,
  cross,
  length,
  radians,
  scale,
  subtract,
  unit,
  type Vec3,
} from '../../scene/vector';
import type { ReadOptions } from '../reader';
import type { Scanner } from './scanner';
import type { Bounds, View } from './view';

export function frameView(
  view: View,
  { viewport, eye }: ReadOptions,
  scanner: Scanner,
): { size: Size; camera: Camera } {
  const [left, right, bottom, top] = visiblePart(view, scanner);
  const part = { width: right - left + 1, height: top - bottom + 1 };
  const { screen } = view;
  // A plain size stands in for `screen`. Otherwise what the scene framed is fitted to the picture.
  const isResized = isSameSize(part, screen) && viewport !== undefined && viewport.pixelAspect === undefined;
  const whole = cameraOf(view, isResized ? viewport : screen, eye, scanner);
  const camera: Camera = {
    ...whole,
    right: scale(whole.right, part.width / screen.width),
    up: scale(whole.up, part.height / screen.height),
    axisPoint: [(screen.width / 2 - left) / part.width, (top + 1 - screen.height / 2) / part.height],
  };
  const fitted: Viewport =
    !viewport || isResized ? (viewport ?? part) : { ...viewport, pixelAspect: viewport.pixelAspect ?? 1 };
  return { size: { width: fitted.width, height: fitted.height }, camera: fitCamera(camera, fitted) };
}

function visiblePart({ screen, window, crop, starts }: View, scanner: Scanner): Bounds {
  const [left, right, bottom, top] = window ?? [0, screen.width - 1, 0, screen.height - 1];
  if (right >= screen.width || top >= screen.height) {
    scanner.fail(`the window reaches past the ${screen.width}x${screen.height} screen`, starts.window);
  }
  const x = (share: number): number => Math.trunc(left + share * (right - left));
  const y = (share: number): number => Math.trunc(bottom + share * (top - bottom));
  return [x(crop[0]), x(crop[1]), y(crop[2]), y(crop[3])];
}

function cameraOf(view: View, screen: Size, side: ReadOptions['eye'], scanner: Scanner): Camera {
  const { target, up, fov, aperture, starts } = view;
  if (areParallel(subtract(target, view.eye), up)) {
    const start = Math.max(starts.eye ?? 0, starts.target ?? 0, starts.up ?? 0);
    scanner.fail("'eyep' and 'lookp' must differ, and 'up' must not lie along the line between them", start);
  }
  const down = fov.down ?? (fov.across * screen.height) / screen.width;
  if (down >= 180)
    scanner.fail(
      `at this size the view would be ${down} degrees high; give 'fov' two angles`,
      starts.fov ?? starts.screen ?? 0,
    );
  const eye = side ? stereoEye(view, side) : view.eye;
  const [width, height] = [fov.across, down].map((degrees) => Math.tan(radians(degrees) / 2));
  const camera = aimCamera(eye, subtract(target, eye), up, { width, height });
  const focusDistance = view.focusDistance ?? length(subtract(target, eye));
  return aperture > 0 ? { ...camera, lens: { halfSide: aperture, focusDistance } } : camera;
}

function stereoEye({ eye, target, up, eyeSeparation }: View, side: 'left' | 'right'): Vec3 {
  if (eyeSeparation === undefined) throw new OptionError("--eye needs a scene that has 'eyesep'");
  const rightward = unit(cross(subtract(target, eye), up));
  return add(eye, scale(rightward, side === 'left' ? -eyeSeparation / 2 : eyeSeparation / 2));
}
