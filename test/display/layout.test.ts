import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitInside, windowBounds } from '../../src/display/layout';

const side = fc.integer({ min: 1, max: 32767 });
const size = fc.record({ width: side, height: side });

test('a fitted shape touches two sides, is centred and keeps its proportions to the pixel', () => {
  fc.assert(
    fc.property(size, size, (shape, area) => {
      const { x, y, width, height } = fitInside(shape, area);
      expect(width === area.width || height === area.height).toBe(true);
      expect([0, 1]).toContain(area.width - width - 2 * x);
      expect([0, 1]).toContain(area.height - height - 2 * y);
      expect(Math.min(x, y, width - 1, height - 1)).toBeGreaterThanOrEqual(0);
      const skew = Math.abs(width * shape.height - height * shape.width);
      expect(skew).toBeLessThanOrEqual(Math.max(shape.width, shape.height));
    }),
  );
});

test('a window opens at a whole multiple of a small picture, and shrinks a large one', () => {
  const desktop = { x: 100, y: 0, width: 1920, height: 1080 };
  expect(windowBounds({ width: 320, height: 256 }, desktop)).toEqual({
    x: 580,
    y: 156,
    width: 960,
    height: 768,
  });
  expect(windowBounds({ width: 4000, height: 4000 }, desktop)).toMatchObject({ width: 918, height: 918 });
});
