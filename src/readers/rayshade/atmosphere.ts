import type { Fog } from '../../scene/fog';
import type { Input } from './input';
import { chaos } from './noise';
import type { Numbers } from './numbers';
import { parseOctaves } from './textures';

/** For a `fogdeck` in the guide's form, which has none. */
const DEFAULT_OCTAVES = 6;
const COLOR_NUMBERS = 6;

export interface Atmosphere {
  airIndex: number;
  fogs: Fog[];
}

const FOGS: Record<string, (input: Input) => Fog> = {
  fog: ({ numbers }) => ({ kind: 'even', ...parseColors(numbers) }),
  mist: ({ numbers }) => ({
    kind: 'mist',
    ...parseColors(numbers),
    level: numbers.number("the mist's zero"),
    height: numbers.checked("the mist's scale", 'other than 0', (height) => height !== 0),
  }),
  fogdeck: (input) => ({
    kind: 'deck',
    altitude: input.numbers.number("the fog's altitude"),
    base: input.numbers.number("the fog's offset"),
    frequency: input.numbers.vector("three numbers for the fog's scale"),
    amount: input.numbers.number("the fog's chaos scale"),
    noise: chaos(countNumbersAhead(input) > COLOR_NUMBERS ? parseOctaves(input.numbers) : DEFAULT_OCTAVES),
    ...parseColors(input.numbers),
  }),
};

/** What follows `atmosphere`. The effect that is written last acts first. */
export function parseAtmosphere(input: Input, atmosphere: Atmosphere): void {
  const { scanner, numbers } = input;
  if (scanner.atNumber()) atmosphere.airIndex = numbers.positive("the air's index of refraction");
  atmosphere.fogs = [];
  for (let parse = scanner.takesFrom(FOGS); parse; parse = scanner.takesFrom(FOGS))
    atmosphere.fogs.unshift(parse(input));
}

function parseColors(numbers: Numbers): Pick<Fog, 'color' | 'halfDistance'> {
  return {
    color: numbers.vector("three numbers for the fog's colour"),
    halfDistance: numbers.vector("three numbers for the fog's thinness"),
  };
}

function countNumbersAhead({ scanner, numbers }: Input): number {
  const start = scanner.offset;
  let count = 0;
  for (; scanner.atNumber(); count++) numbers.quantity('a number');
  scanner.offset = start;
  return count;
}
