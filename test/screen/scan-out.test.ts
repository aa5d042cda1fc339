import { expect, test } from 'vitest';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';

function shownColors(screen, codes, palette, height = 1) {
  const { rgb } = scanOut({
    mode: DEFAULT_AMIGA_MODE,
    width: codes.length / height,
    height,
    codes: Uint8Array.from(codes),
    palette: Buffer.from(palette, 'hex'),
    ...screen,
  });
  return Buffer.from(rgb).toString('hex').match(/.{6}/g).join(' ');
}

const HAM6 = { encoding: 'ham', depth: 6, registerBits: 4 };

test('HAM6 replaces one channel with its level times 17', () => {
  expect(shownColors(HAM6, [0x2f, 0x38, 0x11, 0x01, 0x27], '336699ff8811')).toBe(
    'ff6699 ff8899 ff8811 ff8811 778811',
  );
});

test('every HAM line starts from register 0, not from the line above', () => {
  expect(shownColors(HAM6, [0x01, 0x20], '336699ff8811', 2)).toBe('ff8811 006699');
});

test('HAM8 keeps the two low bits of the channel that it replaces', () => {
  const ham8 = { encoding: 'ham', depth: 8, registerBits: 8 };
  expect(shownColors(ham8, [0xbf, 0xe0, 0x41, 0x01, 0x87], '31669bfe8913')).toBe(
    'fd669b fd829b fd8207 fe8913 1e8913',
  );
});

test('half-brite halves the level on OCS and the byte on AGA', () => {
  expect(shownColors({ encoding: 'ehb', depth: 6, registerBits: 4 }, [0, 32], 'ff3311')).toBe(
    'ff3311 771100',
  );
  expect(shownColors({ encoding: 'ehb', depth: 6, registerBits: 8 }, [0, 32], 'ff3311')).toBe(
    'ff3311 7f1908',
  );
});
