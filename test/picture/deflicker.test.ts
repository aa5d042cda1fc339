import { expect, test } from 'vitest';
import { deflicker } from '../../src/picture/deflicker';

const column = (...levels: number[]) => ({
  width: 1,
  height: levels.length,
  rgb: Uint8Array.from(levels.flatMap((level) => [level, level, level])),
});

test('a one-line detail gives half its light to each field', () => {
  expect(deflicker(column(0, 0, 255, 0, 0))).toEqual(column(0, 137, 188, 137, 0));
});

test('detail along a line, and the top and bottom edges, are left alone', () => {
  const line = Array.from({ length: 258 }, (_, i) => i % 256);
  const picture = { width: 86, height: 3, rgb: Uint8Array.from([...line, ...line, ...line]) };
  expect(deflicker(picture)).toEqual(picture);
});
