import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { decodePicture, decodeRgba } from '../../src/formats/decode-picture';
import { detectPictureFormat } from '../../src/formats/detect';
import { ascii, longs, words } from '../../src/formats/fields';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { encodePict } from '../../src/formats/pict/encode';
import { encodePng } from '../../src/formats/png';
import { pngChunk } from '../../src/formats/png-chunks';
import { encodePpm } from '../../src/formats/ppm';
import { recordedSource } from '../../src/formats/recorded-source';
import { packagePath } from '../../src/package-path';
import { FormatError, LimitError, RetrorayError } from '../../src/runtime/errors';
import { scanOut } from '../../src/screen/scan-out';
import { scratchFolder } from '../support/command';
import { largestDifference, magickDecode, run } from '../support/decoders';
import { needPrograms } from '../support/requirements';
import { codedScreen, directScreen, MAC, sliced } from './screens';

const picture = scanOut(codedScreen({ width: 37, height: 21, depth: 6, registerBits: 8 }));
const saved = (format: string, ...options: string[]) =>
  run('convert', ['ppm:-', ...options, `${format}:-`], encodePpm(picture));
const decoded = async (file: Uint8Array) => (await decodePicture(file, { fileName: 'PICTURE.TGA' })).picture;

const LOSSLESS = [
  ['PNG', 'png24'],
  ['PNG', 'png8', '-interlace', 'PNG'],
  ['PNG', 'png48'],
  ['GIF', 'gif'],
  ['GIF', 'gif87', '-interlace', 'GIF'],
  ['WebP', 'webp', '-define', 'webp:lossless=true'],
  ['PPM', 'ppm', '-depth', '16'],
  ['PPM', 'ppm', '-compress', 'none'],
];

test.for(LOSSLESS)(
  '%s saved by ImageMagick as %s is read exactly',
  async ([format, coder, ...options], context) => {
    needPrograms(context, 'convert');
    expect(await decodePicture(saved(coder, ...options))).toEqual({ format, picture });
  },
);

test.for([['-rgb', '-norle'], ['-rgb'], ['-cmap']])(
  'TGA saved by pamtotga %s is read exactly',
  async (options, context) => {
    needPrograms(context, 'pamtotga');
    expect(await decoded(run('pamtotga', options, encodePpm(picture)))).toEqual(picture);
  },
);

test.for([
  ['pgm'],
  ['pgm', '-compress', 'none'],
  ['pbm'],
  ['pbm', '-compress', 'none'],
  ['jpeg'],
  ['jpeg', '-interlace', 'JPEG'],
  ['jpeg', '-colorspace', 'Gray'],
  ['webp'],
])('%s %s is read as ImageMagick reads it', async ([format, ...options], context) => {
  needPrograms(context, 'convert');
  const file = saved(format, ...options);
  expect(largestDifference(await decoded(file), magickDecode(file, format))).toBeLessThanOrEqual(1);
});

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  'a JPEG with EXIF orientation %i is turned upright',
  async (orientation, context) => {
    needPrograms(context, 'convert');
    const jpeg = saved('jpeg');
    for (const tiff of [
      '4d4d002a00000008000101120003000000010000',
      '49492a0008000000010012010300010000000000',
    ]) {
      const directory = Buffer.from(tiff.padEnd(52, '0'), 'hex');
      directory[tiff.startsWith('4d') ? 19 : 18] = orientation;
      const file = Buffer.concat([
        jpeg.subarray(0, 2),
        words(0xffe1, 34),
        ascii('Exif\0\0'),
        directory,
        jpeg.subarray(2),
      ]);
      const upright = magickDecode(file, 'jpeg', '-auto-orient');
      expect(upright.width).toBe(orientation > 4 ? 21 : 37);
      expect(largestDifference(await decoded(file), upright)).toBeLessThanOrEqual(1);
    }
  },
);

test.for(['png', 'jpeg', 'gif', 'webp', 'tga', 'ppm'])(
  'a %s file that is cut short is an error',
  async (format, context) => {
    needPrograms(context, 'convert');
    const file = saved(format);
    for (const share of [0.05, 0.3, 0.6, 0.9]) {
      await expect(decoded(file.subarray(0, file.length * share))).rejects.toThrow(FormatError);
    }
  },
);

test('a JPEG that is cut short is an error, also after a harmless fault', async (context) => {
  needPrograms(context, 'convert');
  const jpeg = saved('jpeg');
  const tables = jpeg.indexOf(words(0xffdb));
  const padded = Buffer.concat([jpeg.subarray(0, tables), words(0), jpeg.subarray(tables)]);
  expect(await decoded(padded)).toEqual(await decoded(jpeg));
  await expect(decoded(padded.subarray(0, -200))).rejects.toThrow(/cut short/);
});

test('a CMYK JPEG is refused by name', async (context) => {
  needPrograms(context, 'convert');
  await expect(decoded(saved('jpeg', '-colorspace', 'CMYK'))).rejects.toThrow(/CMYK/);
});

test('an animated GIF gives its first frame, and says so', async (context) => {
  needPrograms(context, 'convert');
  const notes: string[] = [];
  const result = await decodePicture(saved('gif', '(', '+clone', '-negate', ')'), {
    notify: (note) => notes.push(note),
  });
  expect([result.picture, notes]).toEqual([picture, [expect.stringContaining('first frame')]]);
});

test.for(['png32', 'webp', 'tga'])(
  '%s transparency is kept, or laid over the background in linear light',
  async (format, context) => {
    needPrograms(context, 'convert');
    const source = ['-size', '2x1', '-depth', '8', 'rgba:-', '-define', 'webp:lossless=true', `${format}:-`];
    const file = run('convert', source, longs(0xffffff80, 0));
    const options = { fileName: 'a.tga' };
    expect([...(await decodeRgba(file, options)).rgba].filter((_, i) => i % 4 === 3)).toEqual([128, 0]);
    expect([...(await decodePicture(file, options)).picture.rgb]).toEqual([188, 188, 188, 0, 0, 0]);
    const overBlue = await decodePicture(file, { ...options, background: [0, 0, 255] });
    expect([...overBlue.picture.rgb]).toEqual([188, 188, 255, 0, 0, 255]);
  },
);

test("a PICT used as a texture is converted from the Mac's gamma", async () => {
  const grey = codedScreen({ width: 1, height: 1, mode: MAC, palette: new Uint8Array(48).fill(128) });
  expect([...(await decodeRgba(encodePict(grey))).rgba]).toEqual([146, 146, 146, 255]);
});

test('our PNG and PPM files are read back by others and by us', async (context) => {
  expect(await decoded(encodePng(picture, { source: 'a' }))).toEqual(picture);
  expect(await decoded(encodePpm(picture))).toEqual(picture);
  needPrograms(context, 'convert');
  expect(magickDecode(encodePng(picture, { source: 'a' }), 'png')).toEqual(picture);
});

test.for(['png', 'jpeg', 'gif', 'webp'])(
  'bytes after the end of a %s file change nothing',
  async (format, context) => {
    needPrograms(context, 'convert');
    const file = saved(format);
    expect(await decoded(Buffer.concat([file, Buffer.alloc(100, 0x1a)]))).toEqual(await decoded(file));
  },
);

test('an animated WebP is refused by name', async (context) => {
  needPrograms(context, 'ffmpeg');
  const path = join(scratchFolder(), 'a.webp');
  run('ffmpeg', ['-f', 'lavfi', '-i', 'testsrc=size=32x32', '-frames', '3', path]);
  await expect(decoded(readFileSync(path))).rejects.toThrow(/animation/);
});

test('Netpbm headers may have comments and any line ends, and P1 digits need no spaces', async () => {
  expect([...(await decoded(ascii('P1\r\n# a\r2 # b\n1\r\n10'))).rgb]).toEqual([0, 0, 0, 255, 255, 255]);
  expect([...(await decoded(ascii('P5 1 1 15\n\x0a'))).rgb]).toEqual([170, 170, 170]);
});

test('a size past the limit is refused from the header alone', async () => {
  const png = Buffer.from(encodePng(picture));
  png.set(longs(30000, 30000), 16);
  const tga = Buffer.concat([longs(0x200, 0, 0, 0xffffffff), words(0x1800)]);
  const gif = Buffer.concat([ascii('GIF89a'), longs(0xffffffff, 0, 0)]);
  for (const file of [png, tga, gif, ascii('P6 30000 30000 255\n')])
    await expect(decoded(file)).rejects.toThrow(LimitError);
});

test('scene text and other files are not taken for pictures', () => {
  const others = ['', 'P1 = <1, 2, 3>', 'p 3\n0 0 0', 'FORM\0\0\0\x048SVX', 'solid cube'.padEnd(600, '\0')];
  expect(others.map((text) => detectPictureFormat(ascii(text), 'picture.iff'))).toEqual(
    others.map(() => undefined),
  );
});

test.for([
  ['ILBM', encodeIlbm(sliced(codedScreen({ encoding: 'ham', depth: 6 }), 4), { source: 'a' })],
  ['SHAM', encodeIlbm(sliced(codedScreen({}), 4), { linePalettes: 'sham' })],
  ['indexed PICT', encodePict(codedScreen({ depth: 2 }), { source: 'a' }).subarray(512)],
  ['direct PICT', encodePict(directScreen({ width: 5 })).subarray(512)],
  [
    'version 1 PICT',
    encodePict(codedScreen({ depth: 1, palette: Uint8Array.of(0, 0, 0, 255, 255, 255) })).subarray(512),
  ],
  ['PPM', encodePpm(directScreen({ width: 2 }))],
] as const)('a damaged %s gives a whole picture or an error for the user', async ([, file]) => {
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat(file.length - 1)), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const damaged = Uint8Array.from(file);
      for (const [at, byte] of changes) damaged[at] = byte;
      recordedSource(damaged);
      await decodeRgba(damaged).then(
        ({ width, height, rgba }) => expect(rgba.length).toBe(width * height * 4),
        (fault) => expect(fault).toBeInstanceOf(RetrorayError),
      );
    }),
    { numRuns: 400 },
  );
});

test('every decoder works from a bundle with no node_modules', async (context) => {
  needPrograms(context, 'convert');
  const folder = scratchFolder();
  const output = { dir: join(folder, 'dist'), format: 'cjs', dynamicImportInCjs: false } as const;
  await build({ input: packagePath('src/formats/decode-picture.ts'), platform: 'node', output });
  for (const codec of readdirSync(packagePath('dist')).filter((file) => file.endsWith('.wasm'))) {
    cpSync(packagePath('dist', codec), join(output.dir, codec));
  }
  const paths = ['png', 'jpeg', 'gif', 'webp', 'tga'].map((format) => {
    writeFileSync(join(folder, `a.${format}`), saved(format));
    return join(folder, `a.${format}`);
  });
  const script = `const [, bundle, ...paths] = process.argv;
    for (const fileName of paths) require(bundle).decodePicture(fs.readFileSync(fileName), { fileName })
      .then(({ picture }) => console.log(picture.width));`;
  const printed = run(process.execPath, ['-e', script, join(output.dir, 'decode-picture.js'), ...paths]);
  expect(printed.toString()).toBe('37\n'.repeat(5));
});

test.for([
  ['too few rows', deflateSync(new Uint8Array(13 * 3))],
  ['half of its stream', deflateSync(new Uint8Array(13 * 4), { level: 0 }).subarray(0, 30)],
  ['a damaged stream', Buffer.from('789cffffffff', 'hex')],
  ['a thousand times too many rows', deflateSync(new Uint8Array(13 * 8000))],
])('a PNG whose chunks are whole, but hold %s, is refused', async ([, packed]) => {
  const header = encodePng({ width: 4, height: 4, rgb: new Uint8Array(48) }).subarray(0, 33);
  const file = Buffer.concat([header, pngChunk('IDAT', packed), pngChunk('IEND')]);
  await expect(decodePicture(file)).rejects.toThrow('the PNG file is damaged or cut short');
});

test('a PNG with a second header is refused', async () => {
  const file = encodePng(picture);
  const second = pngChunk('IHDR', longs(0x18000004, 2), Uint8Array.of(8, 4, 0, 0, 0));
  const damaged = Buffer.concat([file.subarray(0, 33), second, file.subarray(33)]);
  await expect(decodePicture(damaged)).rejects.toThrow('one header must come first');
});
