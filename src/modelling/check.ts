// Each check gives its value back, or throws an error that starts with `name`.
import { inspect } from 'node:util';
import { LimitError, ModelError } from '../runtime/errors';
import { needHeap } from '../runtime/heap';
import { MAX_PRIMITIVES } from '../scene/shape';
import { grey, length, type Rgb, type Vec3 } from '../scene/vector';

/** Red, green and blue from 0 to 1, one number for a grey, or `'#rgb'` or `'#rrggbb'`. */
export type Color = Rgb | number | `#${string}`;

export type Vec2 = readonly [x: number, y: number];

/** Turns what the user gave into what is kept. */
export type Check<Value = unknown> = (name: string, value: unknown) => Value;

/** The tracer's boxes are single precision. */
const LARGEST = 1e30;
/** Of lists that are held while a facet is made. */
const FACET_BYTES = 400;

export function refuse(name: string, wanted: string, value: unknown): never {
  const shown = inspect(value, { depth: 1, maxArrayLength: 6, maxStringLength: 40, breakLength: Infinity });
  throw new ModelError(`${name} must be ${wanted}, not ${shown}`);
}

function isNumber(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= LARGEST;
}

function numberThat(wanted: string, isGood: (value: number) => boolean): Check<number> {
  return (name, value) => (isNumber(value) && isGood(value) ? value : refuse(name, wanted, value));
}

export const finite: Check<number> = numberThat('a finite number', () => true);
export const positive: Check<number> = numberThat('a number above 0', (value) => value > 0);
export const notNegative: Check<number> = numberThat('a number from 0 up', (value) => value >= 0);

export function between(least: number, most: number): Check<number> {
  return numberThat(`a number from ${least} to ${most}`, (value) => value >= least && value <= most);
}

export function whole(least: number, most = MAX_PRIMITIVES): Check<number> {
  return numberThat(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
}

export const flag: Check<boolean> = (name, value) =>
  typeof value === 'boolean' ? value : refuse(name, 'true or false', value);

export function oneOf<const Word>(...words: Word[]): Check<Word> {
  return (name, value) =>
    words.includes(value as Word)
      ? (value as Word)
      : refuse(name, `one of ${words.map((word) => inspect(word)).join(', ')}`, value);
}

export function numbers(count: number): Check<number[]> {
  return (name, value) => {
    const items = isList(value) && value.length === count ? Array.from(value) : undefined;
    return items?.every(isNumber) ? items : refuse(name, `${count} finite numbers`, value);
  };
}

export const pair = numbers(2) as Check as Check<Vec2>;
export const vector = numbers(3) as Check as Check<Vec3>;

export const direction: Check<Vec3> = (name, value) => {
  const checked = vector(name, value);
  return length(checked) > 0 ? checked : refuse(name, 'a direction of some length', value);
};

export const color: Check<Rgb> = (name, value) => {
  if (typeof value === 'number') return grey(notNegative(name, value));
  if (typeof value !== 'string') {
    const channels = vector(name, value);
    return channels.every((channel) => channel >= 0) ? channels : refuse(name, 'from 0 up', value);
  }
  if (!/^#([\da-f]{3}){1,2}$/i.test(value)) refuse(name, "[red, green, blue], a grey or '#rrggbb'", value);
  const [red, green, blue] = Buffer.from(
    value.slice(1).replace(/./g, value.length === 4 ? '$&$&' : '$&'),
    'hex',
  );
  return [red / 255, green / 255, blue / 255];
};

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function listOf<Item>(item: Check<Item>, least = 0): Check<Item[]> {
  return (name, value) =>
    isList(value) && value.length >= least
      ? Array.from(value, (entry, index) => item(`${name}[${index}]`, entry))
      : refuse(name, least > 0 ? `a list of ${least} or more` : 'a list', value);
}

/** At least two rows of two, all of one length. */
export function tableOf<Item>(item: Check<Item>): Check<Item[][]> {
  return (name, value) => {
    const rows = listOf(listOf(item, 2), 2)(name, value);
    const odd = rows.findIndex((row) => row.length !== rows[0].length);
    return odd < 0 ? rows : refuse(`${name}[${odd}]`, `${rows[0].length} long like the first row`, rows[odd]);
  };
}

export type Checked<Checks extends Record<string, Check>> = {
  [Key in keyof Checks]?: ReturnType<Checks[Key]>;
};

/** Refuses a misspelt option too. One that is undefined is left out. */
export function options<Checks extends Record<string, Check>>(
  name: string,
  given: unknown,
  checks: Checks,
): Checked<Checks> {
  if (typeof given !== 'object' || given === null || isList(given))
    refuse(`${name}: the options`, `an object with any of ${Object.keys(checks).join(', ')}`, given);
  const entries = Object.entries(given).flatMap(([key, value]) => {
    if (!Object.hasOwn(checks, key))
      throw new ModelError(`${name}: there is no option '${key}', only ${Object.keys(checks).join(', ')}`);
    return value === undefined ? [] : [[key, checks[key](`${name}: ${key}`, value)]];
  });
  return Object.fromEntries(entries);
}

/** Call before making so many quadrilaterals. */
export function checkFacetCount(name: string, count: number): void {
  if (2 * count > MAX_PRIMITIVES)
    throw new LimitError(`${name}: ${count} facets are past the limit of ${MAX_PRIMITIVES / 2}`);
  needHeap(`${name}: the model`, count * FACET_BYTES);
}
