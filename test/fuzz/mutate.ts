// Damage that suits a format: to words and numbers in text, and to bytes and length fields in the rest.

import { crc32 } from 'node:zlib';

export type Random = () => number;
/** `donor` is another sample of the same format. */
export type Mutator = (bytes: Buffer, donor: Buffer, random: Random) => Buffer;

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
const below = (count: number, random: Random): number => Math.floor(random() * count);

const NUMBERS =
  `0 0 0 0 -0 1 -1 -1 2 3 .5 -.5 7 90 180 360 255 256 257 1000 32767 32768 65536 1000000 2147483647 2147483648
  4294967296 -2147483649 1e15 1e38 1e39 1e160 1e300 -1e300 1e999 1e-9 1e-40 1e-160 1e-300 -1e-300`.split(
    /\s+/,
  );
const ODDITIES = [
  ...'"\'\\\0\r\n\x1a\xff#{}()[]<>,;-',
  '/*',
  'nan',
  'inf',
  'null',
  '__proto__',
  'constructor',
];
const TOKEN = /\s+|-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?|#?\w+|"[^"\n]*"|./gs;
const isNumber = (token: string): boolean => /^-?\.?\d/.test(token);
const isWord = (token: string): boolean => /^[#"]?[a-z]/i.test(token);

/** `words` are the language's own, besides those in the samples. Most changes keep the syntax, and so reach the renderer. */
export function textMutator(words: readonly string[] = []): Mutator {
  return (bytes, donor, random) => {
    const tokens: string[] = bytes.toString('latin1').match(TOKEN) ?? [''];
    const others = (): string[] => donor.toString('latin1').match(TOKEN) ?? [''];
    const places = (test: (token: string) => boolean): number[] =>
      tokens.flatMap((token, index) => (test(token) ? [index] : []));
    const at = below(tokens.length, random);
    const span = 1 + below(random() < 0.5 ? 4 : 30, random);
    const kind = random();
    if (kind < 0.62) {
      const numbers = places((token) => isNumber(token) || /^[xyz]$/.test(token));
      const [first, value] = [below(numbers.length, random), pick(NUMBERS, random)];
      for (const index of numbers.slice(first, first + pick([1, 1, 1, 1, 2, 3, 3, 6], random)))
        tokens[index] = value;
    } else if (kind < 0.74) {
      const choice = words.length > 0 && random() < 0.5 ? words : others().filter(isWord);
      tokens[pick(places(isWord), random) ?? 0] = pick(choice, random) ?? '';
    } else if (kind < 0.82) tokens.splice(at, span);
    else if (kind < 0.87)
      tokens[at] += tokens
        .slice(at, at + span)
        .join('')
        .repeat(pick([1, 1, 2, 30, 3000], random));
    else if (kind < 0.91)
      tokens[at] += ` ${others().slice(below(others().length, random)).slice(0, span).join('')} `;
    else if (kind < 0.95) tokens.push('\n', ...others());
    else if (kind < 0.99) tokens[at] = pick(ODDITIES, random);
    else tokens.length = at;
    return Buffer.from(tokens.join(''), 'latin1');
  };
}

const FIELDS = [
  0,
  0,
  1,
  2,
  3,
  8,
  24,
  127,
  128,
  255,
  256,
  0x7fff,
  0x8000,
  0xffff,
  0x7fffffff,
  2 ** 31,
  2 ** 32 - 1,
  0x7fc00000,
  0x7f800000,
  0x7f7fffff,
];

export const mutateBytes: Mutator = (original, donor, random) => {
  const bytes = Buffer.from(original);
  // Headers decide the most.
  const at = Math.floor(random() ** pick([1, 1, 3], random) * bytes.length);
  const span = 1 + below(random() < 0.5 ? 4 : 64, random);
  const insert = (piece: Buffer): Buffer => Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at)]);
  const kind = random();
  if (kind < 0.2) bytes[at] ^= 1 << below(8, random);
  else if (kind < 0.35) bytes[at] += below(17, random) - 8;
  else if (kind < 0.45) bytes[at] = below(256, random);
  else if (kind < 0.85) {
    const whole = Buffer.alloc(4);
    whole.writeUInt32BE(pick(FIELDS, random));
    const field = whole.subarray(pick([0, 2, 2, 3], random));
    (random() < 0.35 ? field.reverse() : field).copy(bytes, field.length > 1 ? at & ~1 : at);
  } else if (kind < 0.89) return Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + span)]);
  else if (kind < 0.93) return insert(bytes.subarray(at, at + span));
  else if (kind < 0.97) return insert(donor.subarray(below(donor.length, random)).subarray(0, span));
  else return bytes.subarray(0, at);
  return bytes;
};

/** Mends each chunk's checksum, or the damage would get no further than that. */
export const mutatePng: Mutator = (original, donor, random) => {
  const bytes = mutateBytes(original, donor, random);
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 <= bytes.length) bytes.writeUInt32BE(crc32(bytes.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return bytes;
};

const mutateText = textMutator();

/** For a header of text on a body of bytes. */
export const mutateMixed: Mutator = (bytes, donor, random) =>
  (random() < 0.5 ? mutateText : mutateBytes)(bytes, donor, random);

const VALUES = [
  null,
  true,
  '',
  'a',
  [],
  {},
  [0],
  [[]],
  [null],
  0,
  0,
  1,
  1,
  2,
  3,
  4,
  5,
  -1,
  0.5,
  5121,
  5125,
  65536,
  1e9,
  2 ** 32,
  1e39,
  1e300,
  1e-300,
];

/** Replaces or removes one value, and keeps the text JSON. */
export const mutateJson: Mutator = (bytes, _donor, random) => {
  const root = JSON.parse(bytes.toString());
  const places: [owner: Record<string, unknown>, key: string][] = [];
  const visit = (owner: unknown): void => {
    if (!(owner instanceof Object)) return;
    for (const [key, value] of Object.entries(owner)) {
      places.push([owner as Record<string, unknown>, key]);
      visit(value);
    }
  };
  visit(root);
  const [[owner, key], [otherOwner, otherKey]] = [pick(places, random), pick(places, random)];
  const [old, kind] = [owner[key], random()];
  if (typeof old === 'string' && old.startsWith('data:') && kind < 0.8) {
    const [head, body] = old.split(',');
    const data = Buffer.from(body, 'base64');
    owner[key] = `${head},${mutateBytes(data, data, random).toString('base64')}`;
  } else if (kind < 0.15) delete owner[key];
  else owner[key] = structuredClone(kind < 0.3 ? otherOwner[otherKey] : pick(VALUES, random));
  return Buffer.from(JSON.stringify(root));
};
