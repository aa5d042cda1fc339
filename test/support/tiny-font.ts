const words = (...values) => Buffer.from(Uint16Array.from(values.flat()).buffer).swap16();
const ON = 1;

/** Corners are a flag, x and y. */
function simpleGlyph(box, corners) {
  const steps = (axis) => corners.map((corner, i) => corner[axis] - (corners[i - 1]?.[axis] ?? 0));
  const flags = Buffer.from(corners.map(([flag]) => flag));
  return Buffer.concat([words(1, box, corners.length - 1, 0), flags, words(steps(1), steps(2))]);
}

/**
 * A TrueType font with 1000 units to the em, whose glyphs are 600 wide. A is a square, B has no point on its curve,
 * and C is A and a half-size A above it. A and B are kerned by −100. In its Macintosh table, 128 is B.
 */
export function tinyFont({ isCollection = false, partOfC = 1, otherTables = {} } = {}) {
  const corners = [
    [100, 0],
    [100, 500],
    [600, 500],
    [600, 0],
  ];
  const glyphs = [
    Buffer.alloc(0),
    simpleGlyph(
      [100, 0, 600, 500],
      corners.map((corner) => [ON, ...corner]),
    ),
    simpleGlyph(
      [100, 0, 600, 500],
      corners.map((corner) => [0, ...corner]),
    ),
    words(-1, [0, 0, 600, 850], [0x23, partOfC, 0, 0], [0x0b, 1, 50, 600, 0x2000]),
  ];
  let end = 0;
  const tables = {
    cmap: words(
      [0, 2],
      [3, 1, 0, 20],
      [1, 0, 0, 52],
      [4, 32, 0, 4, 4, 1, 0],
      [67, -1, 0, 65, -1, -64, 1, 0, 0],
      [6, 138, 0, 65, 64],
      [1, 2, 3, ...Array(60).fill(0), 2],
    ),
    glyf: Buffer.concat(glyphs),
    head: words([1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000], Array(17).fill(0)),
    hhea: words(Array(17).fill(0), 2),
    hmtx: words([600, 0], [600, 100], 100, 100),
    kern: words([0, 1], [0, 20, 1, 1, 6, 0, 0], [1, 2, -100]),
    loca: words(
      0,
      glyphs.map(({ length }) => {
        end += length / 2;
        return end;
      }),
    ),
    maxp: words(1, 0, glyphs.length),
    ...otherTables,
  };
  const lead = isCollection
    ? Buffer.concat([Buffer.from('ttcf'), words(1, 0, 0, 1, 0, 16)])
    : Buffer.alloc(0);
  let offset = lead.length + 12 + 16 * 8;
  const directory = Object.entries(tables).map(([tag, { length }]) => {
    offset += length;
    return Buffer.concat([Buffer.from(tag), words(0, 0, 0, offset - length, 0, length)]);
  });
  return Buffer.concat([lead, words(1, 0, 8, 128, 3, 0), ...directory, ...Object.values(tables)]);
}
