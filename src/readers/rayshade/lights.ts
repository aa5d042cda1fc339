import type { Light, PointLight } from '../../scene/light';
import { add, length, type Rgb, radians, scale, subtract, type Vec3, WHITE } from '../../scene/vector';
import type { Input } from './input';

const MAX_LIGHTS = 10_000;
const POSITION = "three numbers for the light's position";

export const DEFAULT_LIGHT: Light = { kind: 'directional', color: WHITE, direction: [1, -1, 1] };

export interface Lighting {
  lights: Light[];
  ambientLight: Rgb;
}

const KINDS: Record<string, (input: Input, color: Rgb) => Light[]> = {
  point: ({ numbers }, color) => [{ kind: 'point', color, position: numbers.vector(POSITION) }],
  directional: (input, color) => [{ kind: 'directional', color, direction: directionFrom([0, 0, 0], input) }],
  extended: ({ numbers }, color) => [
    {
      kind: 'point',
      color,
      radius: numbers.number("the light's radius"),
      position: numbers.vector(POSITION),
    },
  ],
  spot: parseSpot,
  area: parseArea,
};

/** What follows `light`. */
export function parseLight(input: Input, lighting: Lighting): void {
  const { scanner, numbers } = input;
  const start = scanner.start();
  const color = numbers.intensity("one number or three for the light's colour");
  if (scanner.takes('ambient')) {
    lighting.ambientLight = color;
    return;
  }
  const parse =
    scanner.takesFrom(KINDS) ??
    scanner.expected(`a kind of light (ambient, ${Object.keys(KINDS).join(', ')})`);
  const lights = parse(input, color);
  const isShadowless = scanner.takes('noshadow');
  for (const light of lights) lighting.lights.push({ ...light, isShadowless });
  if (lighting.lights.length > MAX_LIGHTS)
    scanner.fail(`the scene is past the limit of ${MAX_LIGHTS} lights`, start);
}

function directionFrom(origin: Vec3, { scanner, numbers }: Input): Vec3 {
  const start = scanner.start();
  const direction = subtract(numbers.vector("three numbers for the light's direction"), origin);
  return length(direction) > 0 ? direction : scanner.fail('this gives the light no direction', start);
}

function parseSpot(input: Input, color: Rgb): PointLight[] {
  const { scanner, numbers } = input;
  const position = numbers.vector(POSITION);
  const direction = directionFrom(position, input);
  const exponent = numbers.number("the spot's exponent");
  const hasAngles = scanner.atNumber();
  const inner = hasAngles ? numbers.number("the spot's inner angle") : 180;
  const outer = hasAngles
    ? numbers.checked("the spot's outer angle", 'at least the inner one', (angle) => angle >= inner)
    : 180;
  // From a right angle on, the cone has no edge.
  const [innerAngle, outerAngle] = [inner, outer].map((degrees) => (inner < 90 ? radians(degrees) : Math.PI));
  return [{ kind: 'point', color, position, spot: { direction, innerAngle, outerAngle, exponent } }];
}

/** A light for each cell of a parallelogram. */
function parseArea({ numbers }: Input, color: Rgb): PointLight[] {
  const corner = numbers.vector(POSITION);
  const parseSide = (mostCells: number): [step: Vec3, cells: number] => {
    const side = subtract(numbers.vector('three numbers for a corner of the light'), corner);
    const cells = numbers.integer('the number of lights along this side', 1, mostCells);
    return [scale(side, 1 / cells), cells];
  };
  const [across, columns] = parseSide(MAX_LIGHTS);
  const [along, rows] = parseSide(Math.floor(MAX_LIGHTS / columns));
  return Array.from({ length: columns * rows }, (_, cell) => ({
    kind: 'point',
    color: scale(color, 1 / (columns * rows)),
    position: add(corner, add(scale(across, cell % columns), scale(along, Math.floor(cell / columns)))),
    patch: [across, along],
  }));
}
