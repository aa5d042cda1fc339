import type { ImageEffect, ImageTarget, Mapping } from '../../scene/retouch';
import { areParallel, type Vec3 } from '../../scene/vector';
import type { Input } from './input';

const ORIGIN: Vec3 = [0, 0, 0];
const MAPPINGS = { uv: 'own', planar: 'planar', cylindrical: 'cylindrical', spherical: 'spherical' } as const;
const TARGETS: Record<string, ImageTarget> = {
  ambient: 'ambient',
  diffuse: 'diffuse',
  specular: 'specular',
  body: 'body',
  reflect: 'reflection',
  reflective: 'reflection',
  transp: 'transparency',
  transparent: 'transparency',
  specpow: 'shininess',
  index: 'refractiveIndex',
  bump: 'normal',
};

const OPTIONS: Record<string, (input: Input) => Partial<ImageEffect>> = {
  component: ({ scanner }) => ({
    target:
      scanner.takesFrom(TARGETS) ?? scanner.expected(`a component (${Object.keys(TARGETS).join(', ')})`),
  }),
  range: ({ numbers }) => {
    const high = numbers.number('the top of the range');
    return { range: [numbers.number('the bottom of the range'), high] };
  },
  smooth: () => ({ isSmooth: true }),
  textsurf: ({ surfaces }) => ({ base: surfaces.surface() }),
  tile: ({ numbers }) => ({
    tiles: [numbers.number('the tiles along u'), numbers.number('the tiles along v')],
  }),
  map: (input) => ({ mapping: parseMapping(input) }),
};

/** What follows `texture image`. */
export function parseImage(input: Input): ImageEffect {
  const { scanner } = input;
  const effect: ImageEffect = {
    kind: 'image',
    picture: input.files.picture(),
    mapping: { kind: 'own' },
    target: 'colors',
    range: [0, 1],
    isSmooth: false,
    tiles: [0, 0],
  };
  for (let read = scanner.takesFrom(OPTIONS); read; read = scanner.takesFrom(OPTIONS))
    Object.assign(effect, read(input));
  // `range` is only for a named component, and `textsurf` only without one.
  return effect.target === 'colors' ? { ...effect, range: [0, 1] } : { ...effect, base: undefined };
}

/** What follows `map`. */
export function parseMapping({ scanner, numbers }: Input): Mapping {
  const kind = scanner.takesFrom(MAPPINGS) ?? scanner.expected('uv, planar, cylindrical or spherical');
  if (kind === 'own') return { kind };
  if (!scanner.atNumber())
    return { kind, origin: ORIGIN, axisU: [1, 0, 0], axisV: kind === 'planar' ? [0, 1, 0] : [0, 0, 1] };
  const start = scanner.offset;
  const [origin, axisV, axisU] = ['origin', 'v axis', 'u axis'].map((part) =>
    numbers.vector(`three numbers for the mapping's ${part}`),
  );
  if (areParallel(axisU, axisV)) scanner.fail("the mapping's axes must point in different directions", start);
  if (kind !== 'planar') return { kind, origin, axisU, axisV };
  if (origin.some((coordinate) => coordinate !== 0)) {
    scanner.remark(
      "a planar mapping's origin has no effect, as in Rayshade; translate the texture instead",
      start,
    );
  }
  return { kind, origin: ORIGIN, axisU, axisV };
}
