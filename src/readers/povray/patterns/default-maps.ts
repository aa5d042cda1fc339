import type { Pattern } from '../../../scene/layered/pattern';
import type { BlendMap } from '../../../scene/layered/patterned';
import { type Pigment, plainPigment } from '../../../scene/layered/pigment';
import type { Rgb } from '../../../scene/vector';

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [1, 1, 1];
const RED: Rgb = [1, 0, 0];
const GREEN: Rgb = [0, 1, 0];
const BLUE: Rgb = [0, 0, 1];
const YELLOW: Rgb = [1, 1, 0];
const CYAN: Rgb = [0, 1, 1];
const MAGENTA: Rgb = [1, 0, 1];

const defaults = new Set<BlendMap<Pigment>>();

function mapOf(places: readonly number[], ...colors: Rgb[]): BlendMap<Pigment> {
  const map = places.map((at, i) => ({ at, entry: plainPigment([...colors[i], 0, 0]) }));
  defaults.add(map);
  return map;
}

const GREYS = mapOf([0, 1], BLACK, WHITE);
const MANDEL = mapOf([0.001, 0.001, 0.012, 0.015, 0.1], BLACK, CYAN, YELLOW, MAGENTA, CYAN);
const SIX_COLORS = mapOf([0, 1, 2, 3, 4, 5], RED, GREEN, BLUE, YELLOW, CYAN, MAGENTA);
const THREE_COLORS = mapOf([0, 1, 2], BLUE, GREEN, RED);

const MAPS: Partial<Record<Pattern['type'], BlendMap<Pigment>>> = {
  agate: mapOf(
    [0, 0.5, 0.5, 0.6, 0.6, 1],
    WHITE,
    [0.95, 0.75, 0.5],
    [0.9, 0.7, 0.5],
    [0.9, 0.7, 0.4],
    [1, 0.7, 0.4],
    [0.6, 0.3, 0],
  ),
  bozo: mapOf([0.4, 0.4, 0.6, 0.6, 0.8, 0.8], WHITE, GREEN, GREEN, BLUE, BLUE, RED),
  brick: mapOf([0, 1], [0.5, 0.5, 0.5], [0.6, 0.15, 0.15]),
  checker: THREE_COLORS,
  cubic: SIX_COLORS,
  hexagon: THREE_COLORS,
  marble: mapOf([0, 0.9, 0.9], [0.9, 0.8, 0.8], [0.9, 0.08, 0.08], BLACK),
  object: THREE_COLORS,
  radial: mapOf([0, 0.333, 0.666, 1], CYAN, YELLOW, MAGENTA, CYAN),
  square: SIX_COLORS,
  triangular: SIX_COLORS,
  wood: mapOf([0.6, 0.6], [0.666, 0.312, 0.2], [0.4, 0.1333, 0.066]),
};

export function defaultMapOf(pattern: Pattern): BlendMap<Pigment> {
  if (pattern.type !== 'fractal') return MAPS[pattern.type] ?? GREYS;
  return pattern.formula === 'power' && pattern.exponent === 2 && !pattern.constant ? MANDEL : GREYS;
}

/** Gives a pigment its pattern's colours, unless the scene has given it a map. */
export function withDefaultMap(pigment: Pigment): Pigment {
  const { pattern, map } = pigment;
  if (pattern.type !== 'plain' && (map.length === 0 || defaults.has(map)))
    pigment.map = defaultMapOf(pattern);
  return pigment;
}
