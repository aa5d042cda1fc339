import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packBits, unpackBits } from '../../src/formats/pack-bits';

const runs = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(1, 1, 1, 2, 2, 3, 127, 128, 129, 130)), {
  maxLength: 300,
  size: 'max',
});

test.for([1, 2])('rows of %i-byte units come back whole, within the worst-case length', (unitBytes) => {
  fc.assert(
    fc.property(runs, (pairs) => {
      const row = Uint8Array.from(pairs.flatMap(([byte, count]) => Array(count * unitBytes).fill(byte)));
      const packed = packBits(row, unitBytes);
      const unpacked = new Uint8Array(row.length);
      expect(unpackBits(packed, unpacked, unitBytes)).toBe(row.length);
      expect(Buffer.compare(unpacked, row)).toBe(0);
      expect(packed.length).toBeLessThanOrEqual(row.length + Math.ceil(row.length / 128));
    }),
  );
});

test('pairs of equal bytes between single ones do not swell a row', () => {
  const row = Uint8Array.from({ length: 250 }, (_, i) => (i % 3 === 0 ? 1 : 2));
  const packed = packBits(row);
  const unpacked = new Uint8Array(250);
  unpackBits(packed, unpacked);
  expect([packed.length, unpacked]).toEqual([252, row]);
});

test('a run of 129 is split, and the control byte 128 is passed over when read', () => {
  expect([...packBits(new Uint8Array(129).fill(7))]).toEqual([129, 7, 0, 7]);
  const row = new Uint8Array(3);
  unpackBits(Uint8Array.of(128, 254, 9), row);
  expect([...row]).toEqual([9, 9, 9]);
});
