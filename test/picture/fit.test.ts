import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodePpm } from '../../src/formats/ppm';
import { FITS, fitPicture } from '../../src/picture/fit';
import { largestDifference, magickDecode } from '../support/decoders';
import { pixelAt, psnr } from '../support/pictures';
import { needPrograms } from '../support/requirements';

function grey(width: number, height: number, level: (x: number, y: number) => number) {
  const rgb = new Uint8Array(width * height * 3).map((_, i) =>
    level(Math.floor(i / 3) % width, Math.floor(i / 3 / width)),
  );
  return { width, height, rgb };
}

/** The width and height of the bright shape through the picture's middle. */
function brightExtent(picture) {
  const count = (length: number, at: (i: number) => number[]) =>
    Array.from({ length }, (_, i) => at(i)[0]).filter((byte) => byte > 187).length;
  const { width, height } = picture;
  return [
    count(width, (x) => pixelAt(picture, x, height >> 1)),
    count(height, (y) => pixelAt(picture, width >> 1, y)),
  ];
}

const side = fc.integer({ min: 1, max: 90 });
const sizes = fc.record({ width: side, height: side });
const disc = grey(400, 200, (x, y) => (Math.hypot(x - 199.5, y - 99.5) < 50 ? 255 : 0));

test('a flat colour stays exactly that colour, at any size and fit', () => {
  fc.assert(
    fc.property(sizes, sizes, fc.constantFrom(...FITS), fc.nat(255), (from, size, fit, level) => {
      const result = fitPicture(
        grey(from.width, from.height, () => level),
        { size, fit, pixelAspect: 1.7, background: [level, level, level] },
      );
      expect(
        largestDifference(
          result,
          grey(size.width, size.height, () => level),
        ),
      ).toBe(0);
    }),
  );
});

test.for(FITS)('%s leaves a picture of the right size and shape alone', (fit) => {
  const picture = grey(31, 17, (x, y) => (x * 37 + y * 101) % 256);
  expect(fitPicture(picture, { size: { width: 31, height: 17 }, fit })).toEqual(picture);
});

test.for([2, 16])(
  'black and white stripes shrunk %i times give half the light, not half the byte',
  (factor) => {
    const stripes = grey(8 * factor, 8 * factor, (x) => (x % 2) * 255);
    expect(Math.abs(pixelAt(fitPicture(stripes, { size: { width: 8, height: 8 } }), 4, 4)[0] - 187.5)).toBe(
      0.5,
    );
  },
);

test.for([
  ['contain', [20, 40]],
  ['cover', [40, 80]],
  ['stretch', [20, 80]],
  ['none', [80, 100]],
] as const)('%s gives a disc the extent %j on pixels twice as wide as tall', ([fit, extent]) => {
  expect(brightExtent(fitPicture(disc, { size: { width: 80, height: 160 }, pixelAspect: 2, fit }))).toEqual(
    extent,
  );
});

test("the picture's own pixel shape counts too", () => {
  expect(
    brightExtent(fitPicture(disc, { size: { width: 200, height: 200 }, sourcePixelAspect: 0.5 })),
  ).toEqual([50, 100]);
});

test('the background fills what the picture leaves', () => {
  const result = fitPicture(
    grey(1, 1, () => 9),
    { size: { width: 3, height: 1 }, background: [1, 2, 3] },
  );
  expect([...result.rgb]).toEqual([1, 2, 3, 9, 9, 9, 1, 2, 3]);
});

test.for([31, 200, 900])(
  "resizing to %i pixels agrees with ImageMagick's Catmull-Rom in linear light",
  (width, context) => {
    needPrograms(context, 'convert');
    const picture = grey(503, 301, (x, y) => 128 + 100 * Math.sin((x * x + y * y) / 9000));
    const size = { width, height: Math.round(width / 2) };
    const steps = [
      '-colorspace',
      'RGB',
      '-filter',
      'Catrom',
      '-resize',
      `${width}x${size.height}!`,
      '-colorspace',
      'sRGB',
    ];
    expect(
      psnr(fitPicture(picture, { size, fit: 'stretch' }), magickDecode(encodePpm(picture), 'ppm', ...steps)),
    ).toBeGreaterThan(42);
  },
);
