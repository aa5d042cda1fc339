import type { FractalNoise } from '../../scene/noise';
import type { ColorMap, Effect } from '../../scene/retouch';
import { parseImage, parseMapping } from './image-textures';
import type { Input } from './input';
import { brownian, chaos } from './noise';
import type { Numbers } from './numbers';
import { parseTransforms, type Step } from './transforms';

const MAX_OCTAVES = 64;

export interface Texture {
  effect: Effect;
  steps: Step[];
}

/** Object literals are evaluated in the order of their fields, which here is the order of the arguments. */
const EFFECTS: Record<string, (input: Input) => Effect> = {
  checker: ({ surfaces }) => ({ kind: 'checker', other: surfaces.surface() }),
  blotch: ({ numbers, surfaces }) => ({
    kind: 'blotch',
    noise: chaos(1),
    threshold: numbers.number("the blotches' threshold"),
    other: surfaces.surface(),
  }),
  bump: ({ numbers }) => ({
    kind: 'bump',
    noise: chaos(1),
    offset: 0,
    amount: numbers.number("the bumps' size"),
    keepsUnitLength: true,
  }),
  marble: (input) => ({ kind: 'marble', noise: chaos(6), colors: optionalColorMap(input) }),
  wood: () => ({ kind: 'wood', noise: chaos(7) }),
  fbm: (input) => ({
    kind: 'mottle',
    offset: input.numbers.number('the offset'),
    amount: input.numbers.number('the scale'),
    noise: parseBrownian(input.numbers),
    floor: input.numbers.number('the threshold'),
    colors: optionalColorMap(input),
  }),
  fbmbump: ({ numbers }) => ({
    kind: 'bump',
    offset: numbers.number('the offset'),
    amount: numbers.number('the scale'),
    noise: parseBrownian(numbers),
    keepsUnitLength: false,
  }),
  sky: ({ numbers }) => ({
    kind: 'sky',
    exponent: numbers.number('the exponent'),
    noise: parseBrownian(numbers),
    solidAt: numbers.number('the upper threshold'),
    clearAt: numbers.number('the lower threshold'),
  }),
  cloud: ({ numbers }) => {
    const shading = numbers.number('the scale');
    const h = numbers.number('H');
    return {
      kind: 'cloud',
      shading,
      contrast: -2 * h,
      noise: parseBrownian(numbers, h),
      centerThreshold: numbers.number('the threshold at the centre'),
      rimThreshold: numbers.number('the threshold at the rim'),
      softness: numbers.number('the transparency scale'),
    };
  },
  gloss: ({ numbers }) => ({ kind: 'gloss', spread: 1 - numbers.number('the glossiness') }),
  windy: ({ numbers }) => ({
    kind: 'wind',
    gusts: chaos(7),
    amount: numbers.number('the scale'),
    gustFrequency: numbers.number('the wind scale'),
    gustAmount: numbers.number('the chaos scale'),
    ripple: numbers.number('the bump scale'),
    waves: {
      ...chaos(parseOctaves(numbers)),
      lacunarity: numbers.number('the step in frequency'),
      gain: numbers.number('the step in height'),
    },
    offset: numbers.number('the offset'),
  }),
  mount: ({ files, numbers }) => ({
    kind: 'strata',
    noise: chaos(7),
    colors: files.colorMap(),
    turbulence: numbers.number('the turbulence'),
    slope: numbers.number('the slope'),
  }),
  stripe: (input) => ({
    kind: 'stripe',
    other: input.surfaces.surface(),
    width: input.numbers.number("the stripes' width"),
    bevel: input.numbers.number("the bevel's slope"),
    mapping: input.scanner.takes('map') ? parseMapping(input) : { kind: 'own' },
  }),
  image: parseImage,
};

export function parseTextures(input: Input): Texture[] {
  const { scanner } = input;
  const textures: Texture[] = [];
  while (scanner.takes('texture')) {
    const parse =
      scanner.takesFrom(EFFECTS) ?? scanner.expected(`a texture (${Object.keys(EFFECTS).join(', ')})`);
    textures.push({ effect: parse(input), steps: parseTransforms(input) });
  }
  return textures;
}

export function parseOctaves(numbers: Numbers): number {
  return numbers.integer('the number of octaves', 0, MAX_OCTAVES);
}

function parseBrownian(numbers: Numbers, h: number = numbers.number('H')): FractalNoise {
  return brownian(h, numbers.positive('lambda'), parseOctaves(numbers));
}

function optionalColorMap({ scanner, files }: Input): ColorMap | undefined {
  return scanner.atFileName() ? files.colorMap() : undefined;
}
