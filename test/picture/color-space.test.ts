import { expect, test } from 'vitest';
import {
  LINEAR_FROM_SRGB,
  macFromSrgb,
  srgbFromLinear,
  srgbFromMacPicture,
} from '../../src/picture/color-space';

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

test('every sRGB byte comes back from its light', () => {
  expect(Uint8Array.from(LINEAR_FROM_SRGB, srgbFromLinear)).toEqual(EVERY_BYTE);
});

test('half the light is sRGB 188, and light out of range is clamped', () => {
  expect([0.5, -1, 2].map(srgbFromLinear)).toEqual([188, 0, 255]);
});

test('a Mac stores mid grey darker, and black and white as they are', () => {
  expect([...macFromSrgb(Uint8Array.of(0, 128, 255))]).toEqual([0, 109, 255]);
});

test('a picture comes back from Mac gamma within one level', () => {
  const { rgb } = srgbFromMacPicture({ width: 85, height: 1, rgb: macFromSrgb(EVERY_BYTE.slice(1)) });
  expect(Math.max(...rgb.map((byte, i) => Math.abs(byte - (i + 1))))).toBeLessThanOrEqual(1);
});
