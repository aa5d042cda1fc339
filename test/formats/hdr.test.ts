import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeHdr } from '../../src/formats/hdr';
import { run } from '../support/decoders';
import { radianceFile } from '../support/radiance';
import { needPrograms } from '../support/requirements';

const colorAt = (x, y) => [x < 20 ? 0.5 : (x + 1) / 50, 0.25 * (y + 1), 0.3];
const FILE = radianceFile(40, 3, colorAt);
const EXPECTED = Array.from({ length: 120 }, (_, i) => colorAt(i % 40, Math.floor(i / 40)))
  .flat()
  .map((light) => expect.closeTo(light, 1.8));

test('unpacked rows are read', () => {
  expect([...decodeHdr(FILE).rgb]).toEqual(EXPECTED);
});

test('the run-length rows that ImageMagick writes are read, and no damage to them gets past a clear error', (context) => {
  needPrograms(context, 'convert');
  const packed = run('convert', ['hdr:-', 'hdr:-'], FILE);
  expect(packed.includes(Buffer.from([2, 2, 0, 40]))).toBe(true);
  expect([...decodeHdr(packed).rgb]).toEqual(EXPECTED);
  expect(() => decodeHdr(packed.subarray(0, -1))).toThrow('cut short');
  const property = fc.property(fc.nat(packed.length - 1), fc.nat(255), (place, byte) => {
    try {
      expect(decodeHdr(packed.with(place, byte)).rgb.every(Number.isFinite)).toBe(true);
    } catch (error) {
      expect(error.name).toBe('FormatError');
    }
  });
  fc.assert(property, { numRuns: 300 });
});
