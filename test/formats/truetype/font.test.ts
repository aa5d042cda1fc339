import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Font } from '../../../src/formats/truetype/font';
import { FormatError } from '../../../src/runtime/errors';
import { tinyFont } from '../../support/tiny-font';

const fontOf = (options) => new Font(tinyFont(options), 'the font');

test.each([false, true])(
  'a font gives its glyphs, metrics and kerning in ems (in a collection: %s)',
  (isCollection) => {
    const font = fontOf({ isCollection });
    expect([...'@ABCD'].map((letter) => font.characters.unicode(letter.charCodeAt(0)))).toEqual([
      0, 1, 2, 3, 0,
    ]);
    expect(font.characters.macintosh(128)).toBe(2);
    expect(font.glyph(1)).toMatchObject({ min: [0.1, 0], max: [0.6, 0.5], advance: 0.6, bearing: 0.1 });
    expect(font.glyph(1).outline[0]).toEqual([
      [0.1, 0],
      [0.1, 0.5],
    ]);
    expect(font.glyph(3)).toMatchObject({ advance: 0.6, bearing: 0.1 });
    expect([font.kerning(1, 2), font.kerning(2, 1)]).toEqual([-0.1, 0]);
  },
);

test('a curve passes midway between points that are off it', () => {
  expect(fontOf().glyph(2).outline[0]).toEqual([
    [0.35, 0],
    [0.1, 0],
    [0.1, 0.25],
  ]);
});

test("a composite glyph's parts are scaled and then shifted", () => {
  const { outline } = fontOf().glyph(3);
  expect(outline).toHaveLength(8);
  expect(outline[4]).toEqual([
    [0.1, 0.6],
    [0.1, 0.85],
  ]);
});

test('a glyph that is a part of itself is refused', () => {
  expect(() => fontOf({ partOfC: 3 }).glyph(3)).toThrow('made of too many others');
});

test('a font with PostScript outlines is named as such', () => {
  expect(() => new Font(Buffer.from('OTTO\0\0\0\0\0\0\0\0'), 'it')).toThrow('PostScript outlines');
});

test('a damaged font gives finite outlines or a FormatError', () => {
  const { length } = tinyFont();
  const damage = fc.array(fc.tuple(fc.nat(length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
  const property = fc.property(damage, fc.nat(40), (changes, cut) => {
    const bytes = tinyFont();
    for (const [place, value] of changes) bytes[place] = value;
    let numbers = [];
    try {
      const font = new Font(bytes.subarray(0, length - (cut > 20 ? 0 : cut)), 'the font');
      numbers = [65, 66, 67].flatMap((code) => font.glyph(font.characters.unicode(code)).outline.flat(2));
      numbers.push(font.kerning(1, 2));
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
    expect(numbers.every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { numRuns: 1000 });
});
