import type { Glyph, Typeface } from '../../scene/free-form/text';
import { type CharacterMaps, readCharacterMaps } from './characters';
import { curvesOf, readDrawing, widened } from './glyphs';
import { Tables } from './tables';

/** The low byte of a kerning table's coverage says that it is for horizontal text, and the high that it lists pairs. */
const PLAIN_PAIRS = 1;
const OVERRIDES = 8;

/** A TrueType font. Only the glyphs that are asked for are read. Damage is a FormatError that names `subject`. */
export class Font implements Typeface {
  readonly characters: CharacterMaps;
  private readonly tables: Tables;
  private readonly unitsPerEm: number;
  private readonly glyphs = new Map<number, Glyph>();
  private pairs?: Map<number, number>;

  constructor(bytes: Uint8Array, subject: string) {
    this.tables = new Tables(bytes, subject);
    this.characters = readCharacterMaps(this.tables);
    this.unitsPerEm = this.tables.at('head', 18).u16();
    if (this.unitsPerEm === 0) throw this.tables.damaged('its em has no size');
  }

  glyph(number: number): Glyph {
    const glyph =
      this.glyphs.get(number) ?? this.readGlyph(number < this.tables.at('maxp', 4).u16() ? number : 0);
    this.glyphs.set(number, glyph);
    return glyph;
  }

  kerning(left: number, right: number): number {
    this.pairs ??= this.readPairs();
    return (this.pairs.get((left << 16) | right) ?? 0) / this.unitsPerEm;
  }

  /** The 'hmtx' table has a width and a bearing for each of the first glyphs, and only a bearing for the rest. */
  private readGlyph(number: number): Glyph {
    const { tables, unitsPerEm } = this;
    const { contours, box, metricsGlyph } = readDrawing(tables, number);
    const withWidth = Math.min(metricsGlyph, tables.at('hhea', 34).u16() - 1);
    const [left, bottom, right, top] = widened(box, contours).map((side) => side / unitsPerEm);
    return {
      outline: contours.flatMap((contour) => curvesOf(contour, unitsPerEm)),
      min: [left, bottom],
      max: [right, top],
      advance: tables.at('hmtx', 4 * withWidth).u16() / unitsPerEm,
      bearing: tables.at('hmtx', 4 * withWidth + 2 + 2 * (metricsGlyph - withWidth)).s16() / unitsPerEm,
    };
  }

  private readPairs(): Map<number, number> {
    const pairs = new Map<number, number>();
    if (!this.tables.has('kern') || this.tables.at('kern', 0).u16() !== 0) return pairs;
    const reader = this.tables.at('kern', 2);
    for (let left = reader.u16(); left > 0; left--) {
      const [, length, coverage] = [reader.u16(), reader.u16(), reader.u16()];
      if ((coverage & ~OVERRIDES) !== PLAIN_PAIRS) {
        reader.skip(length - 6);
        continue;
      }
      const count = reader.u16();
      reader.skip(6);
      for (let i = 0; i < count; i++) {
        const pair = reader.u32() | 0;
        pairs.set(pair, reader.s16() + (coverage & OVERRIDES ? 0 : (pairs.get(pair) ?? 0)));
      }
    }
    return pairs;
  }
}
