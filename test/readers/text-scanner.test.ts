import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextScanner } from '../../src/readers/text-scanner';

const scannerOf = (text) => new TextScanner(Buffer.from(text), 'f', '#');

test('numbers of up to 15 digits are read exactly, and longer ones to within rounding', () => {
  const reals = fc.double({ min: 1e-6, max: 1e6, noNaN: true });
  const property = fc.property(
    reals,
    fc.constantFrom('', '-', '+'),
    fc.integer({ min: 0, max: 8 }),
    (real, sign, digits) => {
      for (const text of [
        real.toFixed(digits),
        real.toExponential(digits),
        real.toExponential(digits).toUpperCase(),
      ]) {
        expect(scannerOf(sign + text).number('x')).toBe(Number(sign + text));
      }
      expect(scannerOf(real.toFixed(30)).number('x') / real).toBeCloseTo(1, 14);
    },
  );
  fc.assert(property);
});

test("C's short forms are numbers, and an e with no digits is not part of one", () => {
  const scanner = scannerOf('3. .5 -.25 1e3 # 9\n 7e 2');
  expect([1, 2, 3, 4, 5].map(() => scanner.number('x'))).toEqual([3, 0.5, -0.25, 1000, 7]);
  expect(scanner.keyword()).toBe('e');
});

test.each(['-', '.', 'nan', '1e999', ',5'])('%s is not a number', (text) => {
  expect(() => scannerOf(text).number('x')).toThrow(`but found '${text}'`);
});

test.each(['\n', '\r\n', '\r'])('lines that end in %j are counted', (end) => {
  expect(() => scannerOf(`\ufeff# one${end}${end}  what`).number('x')).toThrow(
    "f:3:3: expected x, but found 'what'",
  );
});

test('an error quotes one short token, with no control characters, and names UTF-16', () => {
  expect(() => scannerOf('\x1b[2J secret').number('x')).toThrow(/found '\\u\{1b\}\[2J'$/);
  expect(() => scannerOf('y'.repeat(999)).number('x')).toThrow(/found 'y{24}'$/);
  expect(() => scannerOf(Buffer.from('\ufeff1 2', 'utf16le')).number('x')).toThrow('UTF-16');
});
