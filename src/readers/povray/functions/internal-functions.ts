// What `internal(n)` stands for. functions.inc gives these their names.
import { type Formula, sampling } from '../../../scene/formula/formula';
import { ALGEBRAIC_FUNCTIONS } from './algebraic-functions';
import { type Definition, Library, namesIn } from './library';

const HELPERS: readonly Definition[] = [
  ['clamp(value, least, most)', 'min(most, max(value, least))'],
  ['hypot(a, b)', 'sqrt(a*a + b*b)'],
  ['wrap(value, period)', 'rest = mod(value, period); select(rest, rest + period, rest)'],
  // The distance from the middle of a tube whose section is square (0), round (1), a diamond (2) or between.
  [
    'section(a, b, kind)',
    `select(-(kind = 1), hypot(a, b),
      select(-(kind = 0), max(abs(a), abs(b)), pow(pow(abs(a), 2/kind) + pow(abs(b), 2/kind), kind/2)))`,
  ],
  ['bell(along, a, b, narrowness, falloff)', 'exp(-falloff*(along*along + narrowness*(a*a + b*b)))'],
  ['ball(x, y, z, shrink)', 'sqr(1 - min(1, shrink*shrink*(x*x + y*y + z*z)))'],
  // The distance from a row of wavy threads.
  [
    'threads(across, y, along, spacing, period, width, wave, depth)',
    'hypot((wrap(across, 2*spacing) - spacing)*width, (y - wave*cos(along*(pi/period)))*depth)',
  ],
  ['signedNoise(x, y, z, zoom, generator)', '2*f_noise_generator(x*zoom, y*zoom, z*zoom, generator) - 1'],
  [
    'crease(x, y, z, zoom, offset, ridge, generator)',
    'abs(f_noise_generator(x*zoom, y*zoom, z*zoom, generator) - ridge)/max(ridge, 1 - ridge) - offset',
  ],
];

const BELLS = `a = bell(z, x, y, narrowness, falloff); b = bell(y, x, z, narrowness, falloff);
  c = bell(x, y, z, narrowness, falloff);`;
const BELL_PARAMETERS = 'x, y, z, narrowness, falloff, height, level';

/** Leaves `a` and `b` as the offset from the nearest middle of a honeycomb's cell, and `isLow` within 30° of `a`. */
const HONEYCOMB = `a = abs(mod(abs(x), sqrt(3)) - sqrt(3)/2); b = abs(mod(abs(y), 3) - 1.5);
  nearer = sqr(sqrt(3)/2 - a) + sqr(1.5 - b) - a*a - b*b;
  a = select(nearer, sqrt(3)/2 - a, a); b = select(nearer, 1.5 - b, b); isLow = b*sqrt(3) < a;`;

const FRACTAL_PARAMETERS = 'x, y, z, roughness, lacunarity, octaves, offset';

const OTHER_FUNCTIONS: Readonly<Record<number, Definition>> = {
  6: [
    'f_blob(x, y, z, gap, strength, shrink, otherStrength, otherShrink)',
    '-strength*ball(x + gap/2, y, z, shrink) - otherStrength*ball(x - gap/2, y, z, otherShrink)',
  ],
  7: [
    'f_blob2(x, y, z, gap, falloff, height, level)',
    'level - height*(bell(x, y, z, 1, falloff) + bell(x - gap, y, z, 1, falloff))',
  ],
  9: [
    'f_comma(x, y, z, size)',
    `tail = hypot(hypot(x + size/4, z) - 0.75*size, y) - size/2*cos(atan2(z, x)/2);
    min(max(-z, tail), f_sphere(x - size/2, y, z, size/2))`,
  ],
  10: [`f_cross_ellipsoids(${BELL_PARAMETERS})`, `${BELLS} level - height*max(a, b, c)`],
  17: ['f_ellipsoid(x, y, z, a, b, c)', 'f_r(a*x, b*y, c*z)'],
  19: [`f_flange_cover(${BELL_PARAMETERS})`, `${BELLS} level - height*(a + b + c)`],
  24: [
    'f_helical_torus(x, y, z, major, turns, coils, ripple, thickness, minor, squash, lobes, lobeScale, twist)',
    `out = hypot(x, z) - major; around = atan2(x, z); r = hypot(out, y);
    phase = wrap(around*turns + atan2(out, y)*coils, 2*pi) - pi;
    skin = thickness + ripple*cos(lobes*atan2(phase*lobeScale, r - minor) + around*twist);
    min(out + 2*major - thickness - minor, min(sqrt(sqr(r - minor) + squash*phase*phase), r + minor) - skin)`,
  ],
  25: [
    'f_helix1(x, y, z, count, frequency, minor, major, stretch, kind, tilt)',
    `r = hypot(x, z); out = r - major; angle = radians(tilt)*(kind != 1);
    up = (wrap(count*(atan2(z, x) + y*frequency), 2*pi) - pi)*(1/(stretch*frequency*count));
    min(major + r, section(out*cos(angle) - up*sin(angle), out*sin(angle) + up*cos(angle), kind)) - minor`,
  ],
  26: [
    'f_helix2(x, y, z, unused, frequency, minor, major, unused, kind, unused)',
    'c = cos(y*frequency); s = sin(y*frequency); section(x*c + z*s - major, z*c - x*s, kind) - minor',
  ],
  27: ['f_hex_x(x, y, z, unused)', `${HONEYCOMB} select(-isLow, a, (a + b*sqrt(3))/2)`],
  28: ['f_hex_y(x, y, z, unused)', `${HONEYCOMB} select(-isLow, b, abs(b - a*sqrt(3))/2)`],
  29: [
    `f_hetero_mf(${FRACTAL_PARAMETERS}, heterogeneity, generator)`,
    `next = max(1, ceil(octaves)); part = octaves - int(octaves); zoom = pow(lacunarity, next);
    whole = loop(i, 1, next - 1, height = signedNoise(x, y, z, 1, generator) + offset:
      height + (signedNoise(x, y, z, pow(lacunarity, i), generator) + offset)
        *pow(lacunarity, -roughness*i)*pow(height, max(0, int(heterogeneity))));
    whole*select(-abs(part), 1 + part*pow(zoom, -roughness)*(signedNoise(x, y, z, zoom, generator) + offset), 1)`,
  ],
  32: [`f_isect_ellipsoids(${BELL_PARAMETERS})`, `${BELLS} level - height*min(a, b, c)`],
  40: [
    'f_mesh1(x, y, z, a, b, width, wave, depth)',
    `min(threads(x, y, z, a, b, width, wave, depth), threads(x - a, y, z, a, b, width, -wave, depth),
      threads(z, y, x, b, a, width, -wave, depth), threads(z - b, y, x, b, a, width, wave, depth))`,
  ],
  47: ['f_ph(x, y, z)', 'atan2(hypot(x, z), y)'],
  51: ['f_poly4(x, y, z, a, b, c, d, e)', 'hypot(x, z) - max(-5, a + y*(b + y*(c + y*(d + y*e))))'],
  52: [
    'f_polytubes(x, y, z, count, a, b, c, d, e)',
    `r = a + y*(b + y*(c + y*(d + y*e))); turn = 2*pi/count;
    sqrt(loop(i, 0, int(count) - 1, least = 1e8: min(least, sqr(x - r*sin(i*turn)) + sqr(z - r*cos(i*turn)))))`,
  ],
  53: ['f_quantum(x, y, z, unused)', '1.2 - 1.6*sqr((2*y*y - x*x - z*z)*exp(-0.66666666*f_r(x, y, z)))'],
  57: ['f_r(x, y, z)', 'sqrt(x*x + y*y + z*z)'],
  58: [
    'f_ridge(x, y, z, lambda, octaves, omega, offset, ridge, generator)',
    `next = max(1, int(octaves)); part = (octaves - int(octaves))*pow(omega, next);
    whole = sum(i, 0, next - 1, pow(omega, i)*crease(x, y, z, pow(lambda, i), offset, ridge, generator));
    rest = select(-abs(part), part*crease(x, y, z, pow(lambda, next), offset, ridge, generator), 0);
    (whole + rest)/(max(offset, 1 - offset)*(part + sum(i, 0, next - 1, pow(omega, i))))`,
  ],
  59: [
    `f_ridged_mf(${FRACTAL_PARAMETERS}, gain, generator)`,
    `last = max(1, ceil(octaves)) - 1;
    loop(i, 0, last + 1, total = 0, signal = 0:
      total + signal*pow(lacunarity, -roughness*(i - 1)),
      select(last - i, 0, sqr(offset - abs(signedNoise(x, y, z, pow(lacunarity, i), generator)))
        *select(-i, clamp(signal*gain, 0, 1), 1)))`,
  ],
  60: [
    'f_rounded_box(x, y, z, r, a, b, c)',
    'f_r(max(0, abs(x) - (a - r)), max(0, abs(y) - (b - r)), max(0, abs(z) - (c - r))) - (r + 1e-6)',
  ],
  61: ['f_sphere(x, y, z, r)', 'f_r(x, y, z) - r'],
  62: [
    'f_spikes(x, y, z, narrowness, falloff, height, coreFalloff, core)',
    `${BELLS} height*(a + b + c - core*bell(x, y, z, 1, coreFalloff))`,
  ],
  63: [
    'f_spikes_2d(x, y, z, height, a, b, falloff)',
    'y - height*cos(a*x)*cos(b*z)*exp(-falloff*(x*x + z*z))',
  ],
  64: [
    'f_spiral(x, y, z, gap, thickness, reach, unused, unused, kind)',
    `r = f_r(x, y, z); out = mod(hypot(x, z) + gap/(2*pi)*atan2(z, x), gap) - gap/2;
    max(r - reach, min(section(out, y, kind), r) - thickness)`,
  ],
  68: [
    'f_superellipsoid(x, y, z, east, north)',
    '1 - pow(pow(pow(abs(x), 2/east) + pow(abs(y), 2/east), east/north) + pow(abs(z), 2/north), north/2)',
  ],
  69: ['f_th(x, y, z)', 'atan2(x, z)'],
  70: ['f_torus(x, y, z, major, minor)', 'hypot(hypot(x, z) - major, y) - minor'],
  78: [
    'f_noise_generator(x, y, z, generator)',
    'select(wrap(int(generator), 4) - 2, noise1(x, y, z), noise2(x, y, z), noise3(x, y, z))',
  ],
};

const FUNCTIONS = { ...ALGEBRAIC_FUNCTIONS, ...OTHER_FUNCTIONS };

let library: Library | undefined;

/** The function's text is read when it is first called. */
export function internalFunction(number: number): Formula | undefined {
  if (!(number in FUNCTIONS)) return undefined;
  const [name, ...parameters] = namesIn(FUNCTIONS[number][0]);
  return {
    parameterCount: parameters.length,
    get body() {
      library ??= createLibrary();
      return library.formula(name).body;
    },
  };
}

function createLibrary(): Library {
  const noises = ([1, 2, 3] as const).map(
    (generator) => [`noise${generator}`, sampling({ kind: 'noise', style: { generator } })] as const,
  );
  return new Library([...HELPERS, ...Object.values(FUNCTIONS)], new Map(noises));
}
