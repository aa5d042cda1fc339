import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { SCENE_LANGUAGES, SCENE_MODULES } from '../../src/readers/read-scene';
import { codedScreen } from '../formats/screens';
import { ffmpegDecode, largestDifference, magickDecode, netpbmDecode } from '../support/decoders';
import { identicalShare, pixelAt, psnr, writePng } from '../support/pictures';
import { needPrograms } from '../support/requirements';
import { workspace } from './workspace';

function painted(width, height, colorAt) {
  const pixels = Array.from({ length: width * height }, (_, i) => colorAt(i % width, Math.floor(i / width)));
  return { width, height, rgb: Uint8Array.from(pixels.flat()) };
}

const gradient = (width, height) =>
  painted(width, height, (x, y) => [(255 * x) / width, (255 * y) / height, 128]);

function withPicture(picture = gradient(48, 32)) {
  const space = workspace();
  writePng(space.path('p.png'), picture);
  return space;
}

test.for([
  ['--ham', 'HAM6', 'ocs', 0],
  ['--ham8', 'HAM8', 'aga', 3],
  ['--ehb', 'EHB', 'ocs', 8],
  ['--colors 2', '2 colours', 'ocs', 0],
  ['--colors 32 --no-compress', '32 colours', 'ocs', 0],
  ['--colors 16 --aga', '16 colours', 'aga', 0],
  ['--colors 200', '256 colours', 'aga', 0],
  ['--palette workbench-1.3', '4 colours', 'ocs', 0],
  ['--truecolor', '24-bit colour', undefined, 0],
])(
  '%s writes %s, which ffmpeg reads as our PNG has it',
  ([options, encodingName, chipset, tolerance], context) => {
    needPrograms(context, 'ffmpeg');
    const { run, info, png, path } = withPicture();
    run(`p.png ${options} --size 48x32 -o p.iff`);
    run('p.iff -o shown.png');
    expect([info('p.iff').encodingName, info('p.iff').chipset]).toEqual([encodingName, chipset]);
    expect(largestDifference(ffmpegDecode(path('p.iff')), png('shown.png'))).toBeLessThanOrEqual(tolerance);
  },
);

test.for(['1', '2', '4', '8', '16', '32'])('--bits %s writes a PICT of that depth', (bits, context) => {
  needPrograms(context, 'convert');
  const { run, info, png, read } = withPicture(gradient(320, 20));
  run(`p.png --bits ${bits} --size 320x20 --no-show`);
  expect(info('p.pict')).toMatchObject({ format: 'PICT', depth: Math.min(24, bits) });
  run('p.pict --gamma none -o stored.png');
  // ImageMagick misreads version 1, and leaves 5-bit levels unscaled.
  if (bits !== '1')
    expect(largestDifference(magickDecode(read('p.pict'), 'pict'), png('stored.png'))).toBeLessThanOrEqual(
      bits === '16' ? 7 : 0,
    );
});

test('PICT is converted to and from gamma 1.8', () => {
  const { run, png } = withPicture(painted(4, 4, () => [128, 128, 128]));
  run('p.png --truecolor --size 4x4 -o p.pict');
  run('p.pict --gamma none -o stored.png');
  run('p.pict -o seen.png');
  expect([pixelAt(png('stored.png'), 0, 0)[0], pixelAt(png('seen.png'), 0, 0)[0]]).toEqual([109, 128]);
});

test.each([
  ['', 320, 400, 'NTSC lores laced'],
  ['--no-lace', 320, 200, 'NTSC lores'],
  ['--pal --hires', 640, 512, 'PAL hires laced'],
  ['--pal --overscan --no-lace', 368, 290, 'PAL lores'],
  ['--size 320x256', 320, 256, 'PAL lores'],
  ['--mac', 640, 480, 'Macintosh'],
])("'%s' gives %ix%i %s, on which a disc stays round", (options, width, height, modeName) => {
  const { run, info, png, files } = withPicture(
    painted(301, 301, (x, y) => (Math.hypot(x - 150, y - 150) < 140 ? [255, 255, 255] : [0, 0, 0])),
  );
  run(`p.png --colors 2 --dither none --no-show ${options}`.trim());
  const saved = files().find((file) => /\.(ilbm|pict)$/.test(file));
  const screen = info(saved);
  expect(screen).toMatchObject({ width, height, modeName });
  run(`${saved} -o shown.png`);
  const shown = png('shown.png');
  const lit = (length, at) => Array.from({ length }, (_, i) => at(i)[0]).filter((red) => red > 127).length;
  const across = lit(width, (x) => pixelAt(shown, x, height / 2));
  expect((across * screen.pixelAspect) / lit(height, (y) => pixelAt(shown, width / 2, y))).toBeCloseTo(
    1,
    1.5,
  );
});

test("a picture of a standard screen's size is taken pixel for pixel, unless --fit is given", (context) => {
  needPrograms(context, 'ilbmtoppm');
  const art = painted(320, 256, (x, y) => [17 * (x % 4), 17 * 5 * (y % 3), 34]);
  const { run, info, read } = withPicture(art);
  expect(run('p.png --colors 16 -o p.iff').stderr).toContain('pixel for pixel');
  expect(identicalShare(netpbmDecode(read('p.iff')), art)).toBe(1);
  run('p.png --fit cover -o p.iff');
  expect(info('p.iff').height).toBe(400);
});

test.for([
  ['--fit contain', 'PAL', 512],
  ['--overscan --no-lace', 'PAL', 290],
  ['--size 100x80', 'PAL', 80],
  ['--fit contain --ntsc', 'NTSC', 400],
  ['--size 320x200', 'NTSC', 200],
])('with %s, a PAL picture gets a %s screen of %i lines', ([options, standard, height]) => {
  const { run, info } = withPicture();
  run('p.png --pal --size 48x32 --colors 2 -o pal.iff');
  run(`pal.iff --colors 2 --dither none ${options} -o p.iff`);
  expect(info('p.iff')).toMatchObject({ height, modeName: expect.stringContaining(standard) });
});

test('--help names every extension of a scene, and fits 80 columns', () => {
  const { stdout } = workspace().run('--help');
  const named = stdout.match(/\.\w+/g);
  for (const { extensions } of [...SCENE_LANGUAGES, SCENE_MODULES])
    expect(named).toEqual(expect.arrayContaining(extensions));
  expect(stdout).not.toMatch(/.{81}/);
});

test('a mode that only AGA has, and a file that no chipset shows, each get a line', () => {
  const { run } = withPicture();
  expect(run('p.png --ham --hires -o p.iff').stderr).toBe(
    'retroray: only AGA has this mode, so --aga is implied\n',
  );
  expect(run('p.png --truecolor -o p.iff').stderr).toContain('no Amiga chipset shows 24 planes');
});

test('an ILBM keeps its size and pixels unless asked, and needs no extension', () => {
  const { run, info, png } = withPicture();
  run('p.png --sham --size 48x32 -o p.iff');
  run('p.iff -o a.png');
  run('p.iff --no-compress -o copy.lbm');
  run('copy -o b.png');
  expect([info('copy.lbm').encodingName, identicalShare(png('a.png'), png('b.png'))]).toEqual([
    'sliced HAM6',
    1,
  ]);
  run('p.iff --mac -o p.pict');
  expect(info('p.pict')).toMatchObject({ width: 48, height: 32 });
});

test('registers can be locked, reserved and taken from a palette, and the border stays black', () => {
  const { run, info, png } = withPicture();
  run('p.png --size 48x32 --colors 8 --lock 1=f80,2=#123456 --reserve 1 --reserve 6-7 -o p.iff');
  expect(info('p.iff').palette.slice(0, 3)).toEqual(['#000000', '#ff8800', '#113355']);
  run('p.png --size 48x32 --ham --palette workbench-2.0 -o p.iff');
  expect(info('p.iff').palette.slice(0, 4)).toEqual(['#aaaaaa', '#000000', '#ffffff', '#6688bb']);
  run('p.png --size 48x32 --colors 8 --border free -o p.iff');
  run('p.iff -o shown.png');
  expect(info('p.iff').palette).not.toContain('#000000');
  expect(psnr(png('shown.png'), png('p.png'))).toBeGreaterThan(15);
});

test('--background fills what a fitted picture leaves, and --deflicker evens out alternate lines', () => {
  const { run, png } = withPicture(painted(8, 8, (_, y) => (y % 2 ? [255, 255, 255] : [0, 0, 0])));
  run('p.png --size 16x8 --background 369 --deflicker -o q.png');
  expect([0, 8].map((x) => [pixelAt(png('q.png'), x, 3), pixelAt(png('q.png'), x, 4)].flat())).toEqual([
    [51, 102, 153, 51, 102, 153],
    [188, 188, 188, 188, 188, 188],
  ]);
});

test('many inputs go to a folder with one palette, and a bad one stops nothing', () => {
  const { refusal, info, write, path } = withPicture();
  mkdirSync(path('other'));
  writePng(
    path('other/p.png'),
    painted(9, 9, (x) => [200, x * 20, 0]),
  );
  write('bad.png', '\x89PNG');
  const said = refusal(
    'p.png bad.png lost.png other/p.png cones.nff --colors 8 --size 40x30 --shared-palette --out-dir out/iff',
  );
  expect(said).toMatch(/lost\.png.*\n[\s\S]*bad\.png/);
  const palettes = ['p', 'p-2', 'cones'].map((name) => info(`out/iff/${name}.ilbm`).palette);
  expect(palettes).toEqual([palettes[0], palettes[0], palettes[0]]);
});

test('raw planes come with their palette, as binary or as source, and a PICT in MacBinary', () => {
  const { run, read, info } = withPicture();
  run('p.png --size 48x32 --colors 8 --layout interleaved --no-show');
  expect([read('p.raw').length, read('p.palette.raw').length]).toEqual([6 * 32 * 3, 16]);
  run('p.png --size 48x32 --colors 8 --raw-palette copper -o p.s');
  expect(`${read('p.s')}`).toMatch(/dc\.w\s+\$0180,\$0000/);
  run('p.png --size 48x32 --macbinary --no-show');
  expect([read('p.pict.bin').toString('latin1', 65, 73), info('p.pict.bin').format]).toEqual([
    'PICTttxt',
    'PICT',
  ]);
});

test('info and palettes describe things in words', () => {
  const { run } = withPicture();
  run('p.png --ham8 --size 48x32 -o p.iff');
  expect(run('info p.iff').stdout).toMatch(/HAM8, NTSC lores laced[\s\S]*needs +an Amiga with AGA/);
  expect(run('info cones').stdout).toContain('2 polygons, 4 spheres, 3 cones, 1 triangle');
  expect(run('palettes').stdout).toMatch(/^magicwb +8 colours/m);
});

test('a palette file is an input, and is never overwritten', () => {
  const { run, refusal, read } = withPicture();
  run('p.png --size 48x32 --colors 8 -o p.ilbm');
  const palette = read('p.ilbm');
  expect(refusal('p.png --palette p.ilbm -o p.ilbm')).toContain('never overwritten');
  expect(run('p.png --size 8x8 --palette p.ilbm --no-show').stderr).toContain('saved p-2.ilbm');
  expect(read('p.ilbm')).toEqual(palette);
});

test('options that only a scene can use are named when a picture is converted', () => {
  const { run } = withPicture();
  expect(run('p.png --samples 4 --two-sided -o q.png').stderr).toContain('no use for --samples, --two-sided');
  expect(run('p.png --threads 1 -o q.png').stderr).toBe('');
});

test("an ILBM's colour cycles and mask are named when a new ILBM loses them", () => {
  const { run, write, info } = workspace();
  const cycles = [{ low: 1, high: 3, stepsPerSecond: 15, active: true, reversed: false }];
  const file = Buffer.from(encodeIlbm(codedScreen({ cycles })));
  write('a.iff', file);
  expect([run('a.iff -o b.iff').stderr, info('b.iff').cycles.length]).toEqual(['', 1]);
  expect(run('a.iff --ehb -o b.iff').stderr).toContain('colour cycles are left out');

  const masking = file.indexOf('BMHD') + 17;
  write('brush.iff', file.fill(2, masking, masking + 1));
  expect(run('brush.iff -o b.iff').stderr).toContain('transparent colour is left out');
});

test('sliced HAM in overscan changes no more colours than the copper has time for', () => {
  const noise = (x, y) => [(x * y * 37) % 256, (x * 91 + y * y * 53) % 256, (x * x * (y + 3)) % 256];
  const { run, info } = withPicture(painted(368, 12, noise));
  run('p.png --sham --no-lace --size 368x12 -o p.iff');
  expect(info('p.iff')).toMatchObject({ mostChangesInALine: 7, obstacles: [] });
});

test.for(['c', 's'])('a .%s listing replaces the one that was made from the same picture', (format) => {
  const { run, read, write, files } = withPicture();
  const name = 'a*??"é.png';
  write(name, read('p.png'));
  const convert = () => run([name, '--size', '16x8', '--format', format, '--no-show']);
  convert();
  const before = files();
  convert();
  expect(files()).toEqual(before);
  expect(`${read(`a*??"é.${format}`)}`.split('\n')[0]).toContain(
    'from "a\\u002a\\u003f\\u003f\\"\\u00e9.png"',
  );
});

test('the file that is in the way of an implied name is the one that is named', () => {
  const { run, write } = withPicture();
  write('p.palette.raw', 'mine');
  expect(run('p.png --size 16x8 --format raw --no-show').stderr).toMatch(
    /p\.palette\.raw is taken.* p-2\.raw is used/,
  );
});

test.for([
  ['ball.dat --fit cover', '--fit does not resize it'],
  ['p.png --colors 8 --lock 0=fff --border black', 'keeps the colour that --lock gives it'],
])('%s says which option gives way', ([line, remark]) => {
  expect(withPicture().run(`${line} --size 16x8 -o p.iff`).stderr).toContain(remark);
});

test('info takes several files, names each, and is not stopped by a bad one', () => {
  const { run, refusal } = withPicture();
  const reports = run('info p.png ball.dat --json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(reports).toMatchObject([
    { file: 'p.png', width: 48 },
    { file: 'ball.dat', format: 'DBW_Render' },
  ]);
  expect(run('info p.png ball.dat').stdout).toMatch(/^file +p\.png\n.*\n\nfile +ball\.dat\n/s);
  expect(refusal('info none gone')).toMatch(/none: no such file\n.*gone: no such file/);
});

test.for(['', ' merge'])('help%s is the same as --help', (command) => {
  const { run } = workspace();
  expect(run(`help${command}`).stdout).toBe(run(`${command} --help`.trim()).stdout);
});
