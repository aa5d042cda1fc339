import { isSameSize, MAX_SIDE, type Size } from '../../picture/framebuffer';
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
import type { Input } from './input';
import type { Scanner } from './scanner';
import { parseTransforms } from './transforms';

type Bounds = [left: number, right: number, bottom: number, top: number];

export interface View {
  eye: Vec3;
  target: Vec3;
  up: Vec3;
  /** In degrees. */
  fov: { across: number; down?: number };
  screen: Size;
  /** In pixels of the screen, with both ends. */
  window?: Bounds;
  /** In shares of the window. */
  crop: Bounds;
  aperture: number;
  focusDistance?: number;
  eyeSeparation?: number;
  /** Where the last statement that set each field starts. */
  starts: Partial<Record<keyof View, number>>;
}

export const DEFAULT_VIEW: View = {
  eye: [0, -10, 0],
  target: [0, 0, 0],
  up: [0, 0, 1],
  fov: { across: 45 },
  screen: { width: 512, height: 512 },
  crop: [0, 1, 0, 1],
  aperture: 0,
  starts: {},
};

const parseScreen = ({ numbers }: Input): Partial<View> => ({
  screen: {
    width: numbers.integer("the screen's width", 1, MAX_SIDE),
    height: numbers.integer("the screen's height", 1, MAX_SIDE),
  },
});

const STATEMENTS: Record<string, (input: Input) => Partial<View>> = {
  eyep: (input) => {
    const eye = input.numbers.vector("three numbers for the eye's position");
    const [step] = parseTransforms(input);
    if (step) input.scanner.remark("transforms after 'eyep' have no effect, as in Rayshade", step.start);
    return { eye };
  },
  lookp: ({ numbers }) => ({ target: numbers.vector('three numbers for the point to look at') }),
  up: ({ numbers }) => ({ up: numbers.vector('three numbers for the upward direction') }),
  fov: ({ scanner, numbers }) => {
    const angle = (): number =>
      numbers.checked('the field of view', 'between 0 and 180', (value) => value > 0 && value < 180);
    return { fov: { across: angle(), down: scanner.atNumber() ? angle() : undefined } };
  },
  screen: parseScreen,
  resolution: parseScreen,
  window: ({ numbers }) => ({ window: fourOf(() => numbers.integer("the window's edge", 0, MAX_SIDE)) }),
  crop: ({ numbers }) => ({
    crop: fourOf(() => Math.min(1, Math.max(0, numbers.number('four shares to crop to')))),
  }),
  aperture: ({ numbers }) => ({ aperture: numbers.number("the aperture's radius") }),
  focaldist: ({ numbers }) => ({ focusDistance: numbers.positive('the focal distance') }),
  eyesep: ({ numbers }) => ({ eyeSeparation: numbers.number('the distance between the eyes') }),
};

/** The view after the next statement, if that is one about the view. */
export function parseView(input: Input, view: View): View | undefined {
  const start = input.scanner.start();
  const change = input.scanner.takesFrom(STATEMENTS)?.(input);
  return change && { ...view, ...change, starts: { ...view.starts, [Object.keys(change)[0]]: start } };
}

function fourOf(read: () => number): Bounds {
  const [a, b, c, d] = [read(), read(), read(), read()];
  return [Math.min(a, b), Math.max(a, b), Math.min(c, d), Math.max(c, d)];
}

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
