// Palettes as text: GIMP's .gpl, Paint Shop Pro's JASC .pal, and .hex with one RRGGBB a line.
import { FormatError } from '../../runtime/errors';

export interface TextPalette {
  title?: string;
  /** Red, green and blue bytes. */
  colors: number[];
}

interface Line {
  text: string;
  number: number;
}

const END_OF_DOS_TEXT = '\x1a';

export function parseTextPalette(saved: string, path: string): TextPalette {
  const [text] = saved.split(END_OF_DOS_TEXT, 1);
  if (text.includes('\0'))
    throw new FormatError(
      `${path}: not an ILBM or PICT, and has zero bytes: UTF-16 text must be saved as UTF-8`,
    );
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ text: line.trim(), number: i + 1 }))
    .filter((line) => line.text !== '');
  const expected = (what: string, line?: Line): FormatError =>
    new FormatError(`${path}:${(line ?? lines.at(-1))?.number ?? 1}:1: expected ${what}`);
  const decimalColor = (line: Line): number[] => {
    const channels = /^(\d+)\s+(\d+)\s+(\d+)(?:\s|$)/.exec(line.text)?.slice(1).map(Number);
    if (!channels || channels.some((channel) => channel > 255))
      throw expected('red, green and blue, from 0 to 255', line);
    return channels;
  };

  const [first, ...rest] = lines;
  if (/^GIMP\s+Palette$/i.test(first?.text)) {
    return {
      title: rest.map((line) => /^Name:\s*(.+)/i.exec(line.text)?.[1]).find(Boolean),
      colors: rest.filter((line) => !/^(#|(Name|Columns|Channels):)/i.test(line.text)).flatMap(decimalColor),
    };
  }
  if (/^JASC-PAL$/i.test(first?.text)) {
    const [, count, ...entries] = rest;
    if (Number(count?.text) !== entries.length)
      throw expected(`the number of colours, ${entries.length}`, count);
    return { colors: entries.flatMap(decimalColor) };
  }
  const colors = lines.flatMap((line) => {
    const digits = /^(?:#|\$|0x)?([\da-f]{6}|[\da-f]{3})$/i.exec(line.text)?.[1];
    if (!digits)
      throw expected(line === first ? 'a GIMP, JASC, hex, ILBM or PICT palette' : 'a colour as RRGGBB', line);
    return [...Buffer.from(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 'hex')];
  });
  return { colors };
}
