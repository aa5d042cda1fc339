import { MAX_SIDE, type Size } from '../../picture/framebuffer';
import { aimCamera, type Camera, fitCamera, type Viewport } from '../../scene/camera';
import { areParallel, radians, subtract, type Vec3 } from '../../scene/vector';
import type { TextScanner } from '../text-scanner';

export interface View {
  from: Vec3;
  at: Vec3;
  up: Vec3;
  angle: number;
  hither: number;
  resolution: Size;
}

/** The items after a `v`, in any order. `hither` and `resolution` may be left out. */
export function parseView(scanner: TextScanner, start: number): View {
  const view: Partial<View> = {};
  while (parseItem(scanner, view));

  const { from, at, up, angle, hither = 0, resolution = { width: 512, height: 512 } } = view;
  if (!from || !at || !up || !angle) {
    scanner.expected(`the view's '${['from', 'at', 'up', 'angle'].find((item) => !(item in view))}'`);
  }
  if (areParallel(subtract(at, from), up)) {
    scanner.fail(
      "the view's 'from' and 'at' must differ, and 'up' must not lie along the line between them",
      start,
    );
  }
  return { from, at, up, angle, hither, resolution };
}

function parseItem(scanner: TextScanner, view: Partial<View>): boolean {
  scanner.hasMore();
  const start = scanner.offset;
  const item = scanner.keyword();
  const what = `the view's '${item}'`;
  switch (item) {
    case 'from':
    case 'at':
    case 'up':
      view[item] = scanner.vector(`three numbers for ${what}`);
      return true;
    case 'angle':
      view.angle = scanner.checkedNumber(what, 'between 0 and 180', (angle) => angle > 0 && angle < 180);
      return true;
    case 'hither':
      view.hither = Math.max(0, scanner.number(what));
      return true;
    case 'resolution':
      view.resolution = {
        width: scanner.integer(what, 1, MAX_SIDE),
        height: scanner.integer(what, 1, MAX_SIDE),
      };
      return true;
    default:
      scanner.offset = start;
      return false;
  }
}

/** The angle runs from the centre of the first pixel row to the centre of the last, and pixels are square. */
export function cameraOf({ from, at, up, angle, hither, resolution }: View, viewport: Viewport): Camera {
  // On a real screen, what must not be lost is the frame of the scene's own resolution.
  const { width, height } = viewport.pixelAspect === undefined ? viewport : resolution;
  const halfPixel = Math.tan(radians(angle) / 2) / Math.max(1, height - 1);
  const camera = aimCamera(from, subtract(at, from), up, {
    width: halfPixel * width,
    height: halfPixel * height,
  });
  return fitCamera({ ...camera, nearDistance: hither }, viewport);
}
