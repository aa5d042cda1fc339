import { MAX_SIDE, type Size } from '../../picture/framebuffer';
import type { Vec3 } from '../../scene/vector';
import type { Input } from './input';
import { parseTransforms } from './transforms';

export type Bounds = [left: number, right: number, bottom: number, top: number];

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
