// Raw data as C or Motorola assembler. The user's file name gets in only as a symbol of letters, digits and _,
// and escaped in a comment.
import { asBuffer } from '../byte-reader';
import { type SourceOption, sourceNote } from '../source-note';

export interface DataBlock {
  name: string;
  comment: string;
  /** Big-endian words. */
  data: Uint8Array;
}

export interface Listing extends SourceOption {
  /** Any text; it is made into the prefix of every symbol. */
  title: string;
  constants: Record<string, number>;
  blocks: DataBlock[];
}

const WORDS_A_LINE = 8;
const [BLANK] = Buffer.from('?');
const ADVICE = 'Bitplanes and copper lists must be in chip RAM.';

function headingOf(source?: string): string[] {
  if (source === undefined) return [`Made by retroray. ${ADVICE}`];
  return [asBuffer(sourceNote(source, /[^ -~]|[*?]/g)).toString(), ADVICE];
}

/** The comment that opens a listing, if the file starts as one does. */
export function listingComments(file: Uint8Array): Uint8Array[] {
  const [, comment] =
    /^(?:\/\*|;) (.*?)(?: \*\/)?\r?\n/.exec(asBuffer(file).toString('latin1', 0, 2048)) ?? [];
  return comment ? [Buffer.from(comment)] : [];
}

function symbolPrefix(title: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9]+/g) ?? [];
  return (/^[A-Za-z]/.test(words[0] ?? '') ? words : ['picture', ...words]).join('_');
}

/** Eight words to a line. Each digit is written over a text that has all the rest in place. */
function wordLines(data: Uint8Array, opening: string, hexMark: string, closing = ''): string {
  const blankLine = (words: number): string => `${opening}${Array(words).fill(`${hexMark}????`)}${closing}\n`;
  const [wholeLines, rest] = [Math.floor(data.length / 2 / WORDS_A_LINE), (data.length / 2) % WORDS_A_LINE];
  const text = Buffer.from(blankLine(WORDS_A_LINE).repeat(wholeLines) + (rest > 0 ? blankLine(rest) : ''));
  const digits = Buffer.from(asBuffer(data).toString('hex'));
  for (let at = 0, next = 0; next < digits.length; at++) if (text[at] === BLANK) text[at] = digits[next++];
  return text.toString('latin1', 0, text.length - 1);
}

/** C89, for the Amiga's own compilers. */
export function cSource({ title, source, constants, blocks }: Listing): string {
  const prefix = symbolPrefix(title);
  return [
    ...headingOf(source).map((line) => `/* ${line} */`),
    '',
    ...Object.entries(constants).map(
      ([name, value]) => `#define ${`${prefix}_${name}`.toUpperCase()} ${value}`,
    ),
    ...blocks.flatMap(({ name, comment, data }) => [
      '',
      `/* ${comment} */`,
      `unsigned short ${prefix}_${name}[${data.length / 2}] = {`,
      wordLines(data, '  ', '0x', ','),
      '};',
    ]),
    '',
  ].join('\n');
}

export function assemblerSource({ title, source, constants, blocks }: Listing): string {
  const prefix = symbolPrefix(title);
  return [
    ...headingOf(source).map((line) => `; ${line}`),
    '',
    ...Object.entries(constants).map(
      ([name, value]) => `${`${prefix}_${name}`.toUpperCase()}\tequ\t${value}`,
    ),
    '',
    '\teven',
    ...blocks.flatMap(({ name, comment, data }) => [
      '',
      `; ${comment}`,
      `${prefix}_${name}:`,
      wordLines(data, '\tdc.w\t', '$'),
    ]),
    '',
  ].join('\n');
}
