// The 'cmap' table lists subtables by platform, encoding and offset. Each maps character codes to glyph numbers.

import type { Tables } from './tables';

/** Gives 0, the font's sign for a missing character, where it has none. */
export type CharacterMap = (code: number) => number;

export interface CharacterMaps {
  unicode: CharacterMap;
  /** The font's own 8-bit codes, which as a rule are Mac OS Roman. */
  macintosh?: CharacterMap;
}

/** A symbol font for Windows keeps its 8-bit codes here. */
const SYMBOL_PAGE = 0xf000;

const FORMATS: Readonly<Record<number, (tables: Tables, start: number, code: number) => number>> = {
  0: (tables, start, code) => (code < 256 ? tables.at('cmap', start + 6 + code).u8() : 0),
  4: inSegments,
  6: (tables, start, code) => {
    const header = tables.at('cmap', start + 6);
    const place = code - header.u16();
    return place >= 0 && place < header.u16() ? tables.at('cmap', start + 10 + 2 * place).u16() : 0;
  },
  12: (tables, start, code) => {
    const groups = tables.at('cmap', start + 12);
    for (let left = groups.u32(); left > 0; left--) {
      const [first, last, glyph] = [groups.u32(), groups.u32(), groups.u32()];
      if (code <= last) return code >= first ? glyph + code - first : 0;
    }
    return 0;
  },
};

/** Four arrays follow each other: each segment's last code, first code, shift, and offset to a list of glyphs. */
function inSegments(tables: Tables, start: number, code: number): number {
  const arrayBytes = tables.at('cmap', start + 6).u16();
  const lasts = tables.at('cmap', start + 14);
  let place = 0;
  while (place < arrayBytes && lasts.u16() < code) place += 2;
  if (place >= arrayBytes) return 0;
  const fieldAt = (array: number): number => start + 16 + array * arrayBytes + place;
  const [first, shift, offset] = [1, 2, 3].map((array) => tables.at('cmap', fieldAt(array)).u16());
  if (code < first) return 0;
  if (offset === 0) return (code + shift) & 0xffff;
  const glyph = tables.at('cmap', fieldAt(3) + offset + 2 * (code - first)).u16();
  return glyph && (glyph + shift) & 0xffff;
}

export function readCharacterMaps(tables: Tables): CharacterMaps {
  const maps = new Map<string, CharacterMap>();
  const list = tables.at('cmap', 2);
  for (let left = list.u16(); left > 0; left--) {
    const [platform, encoding, start] = [list.u16(), list.u16(), list.u32()];
    const lookUp = FORMATS[tables.at('cmap', start).u16()];
    if (lookUp)
      maps.set(platform === 0 ? 'unicode' : `${platform} ${encoding}`, (code) => lookUp(tables, start, code));
  }
  const macintosh = maps.get('1 0');
  const symbols = maps.get('3 0');
  const unicode = maps.get('3 10') ?? maps.get('3 1') ?? maps.get('unicode') ?? symbols ?? macintosh;
  if (!unicode) throw tables.damaged('it has no character map of a usual kind');
  return {
    unicode: (code) => unicode(code) || (code < 256 ? (symbols ?? unicode)(SYMBOL_PAGE + code) : 0),
    macintosh,
  };
}
