import { expect, test } from 'vitest';
import { cycled } from '../../src/display/cycling';
import { screenshot } from '../../src/display/screenshot';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { areaInside, eventually } from '../support/desktop';
import { identicalShare, pixelAt } from '../support/pictures';
import { cyclingScreen, stripedScreen } from './fixtures';
import { session } from './session';

const STEADY = { interlace: 'steady' } as const;
const PANEL_BLUE = [0x00, 0x55, 0xaa];

async function showingStripes(context, options = '', desktopOptions = {}) {
  const user = await session(context, desktopOptions);
  user.write('stripes.iff', encodeIlbm(stripedScreen()));
  const program = user.start(`show stripes.iff ${options}`.trim());
  return { ...user, program, window: await user.desktop.findWindow('stripes.iff - retroray') };
}

test('I goes from shimmer to steady to full flicker, and M through the monitors', async (context) => {
  const { press, expectShown } = await showingStripes(context);
  await expectShown(stripedScreen(), {}, 0);
  await expectShown(stripedScreen(), {}, 1);
  await press('i');
  await expectShown(stripedScreen(), STEADY);
  await press('i', 'm');
  await expectShown(stripedScreen(), { monitor: 'sharp', interlace: 'flicker' }, 1);
  await press('i', 'i', 'm');
  await expectShown(stripedScreen(), { monitor: 'mac' });
});

test('in full flicker the desktop has the even lines or the odd ones, and in shimmer both', async (context) => {
  const { desktop, write, start, press } = await session(context);
  const screen = stripedScreen();
  screen.palette.set([0, 0, 0, 255, 0, 0, 0, 0, 255]);
  screen.codes = screen.codes.map((_, i) => 1 + (Math.floor(i / 320) % 2));
  write('lines.iff', encodeIlbm(screen));
  const redShare = async () => {
    const shot = await desktop.screenshot();
    const column = Array.from({ length: 200 }, (_, y) => pixelAt(shot, 320, 100 + y));
    const [red, blue] = [0, 2].map((channel) => column.reduce((sum, rgb) => sum + rgb[channel] ** 2.2, 0));
    return red / (red + blue);
  };
  const expectShare = (least, most) =>
    eventually(async () => expect(await redShare()).toSatisfy((share) => share > least && share < most));

  start('show lines.iff --interlace flicker');
  await expectShare(0.95, 1);
  await expectShare(0, 0.05);
  await press('i');
  await expectShare(0.53, 0.6);
  await expectShare(0.4, 0.47);
});

test.for([false, true])(
  'F leaves the full screen and returns (window manager: %s)',
  async (windowManager, context) => {
    const { desktop, window, press, expectShown } = await showingStripes(context, '--interlace steady', {
      windowManager,
      width: 800,
      height: 600,
    });
    await expectShown(stripedScreen(), STEADY);
    await press('f');
    const windowed = screenshot(stripedScreen(), STEADY, { width: 542, height: 400 });
    await eventually(async () => expect(identicalShare(await desktop.screenshot(window), windowed)).toBe(1));
    await press('f');
    await expectShown(stripedScreen(), STEADY);
  },
);

test('Space flips between the folded picture and the 4096-colour buffer', async (context) => {
  const { run, png, start, press, saved, expectShown } = await session(context);
  run('ball.dat --rgb12 -o buffer.png');
  start('ball.dat --colors 4 --monitor sharp');
  const folded = await saved('ball.ilbm');
  await expectShown(folded, { monitor: 'sharp' });
  await press('space');
  await expectShown({ ...png('buffer.png'), mode: DEFAULT_AMIGA_MODE }, { monitor: 'sharp' });
  await press('space');
  await expectShown(folded, { monitor: 'sharp' });
});

test('colours cycle until Tab stops them, and again after the next', async (context) => {
  const { desktop, write, start, press, expectShown } = await session(context);
  const screen = cyclingScreen(20);
  const steps = Array.from({ length: 10 }, (_, i) => screenshot(cycled(screen, [i + 1]), {}, desktop));
  const expectCycling = async () => {
    const seen = new Set<number>();
    await eventually(async () => {
      const shot = await desktop.screenshot();
      seen.add(steps.findIndex((step) => identicalShare(shot, step) === 1));
      expect([...seen].filter((step) => step >= 0).length).toBeGreaterThan(1);
    });
  };
  write('cycle.iff', encodeIlbm(screen));
  start('show cycle.iff');
  await expectCycling();
  await press('Tab');
  await expectShown(screen);
  expect(identicalShare(await desktop.screenshot(), screenshot(screen, {}, desktop))).toBe(1);
  await press('Tab');
  await expectCycling();
});

test('the arrows go round the files, past a bad one, and a click closes the window', async (context) => {
  const { desktop, write, start, press, expectShown } = await session(context);
  const [a, b] = [stripedScreen(), stripedScreen(64, 64)];
  write('a.iff', encodeIlbm(a));
  write('b.iff', encodeIlbm(b));
  write('bad.iff', encodeIlbm(a).subarray(0, 30));
  const { ended, output } = start('show a b bad --interlace steady');
  await expectShown(a, STEADY);
  await press('Right');
  await expectShown(b, STEADY);
  await desktop.findWindow('b.iff');
  await press('Down');
  await eventually(() => expect(output.stderr).toContain('bad.iff: '));
  await press('Right');
  await expectShown(a, STEADY);
  await press('Left', 'Up');
  await expectShown(b, STEADY);
  await desktop.click();
  expect((await ended).status).toBe(1);
});

test('S saves what is on show, and never over another file', async (context) => {
  const { desktop, program, write, read, png, press, expectShown } = await showingStripes(
    context,
    '--interlace steady',
  );
  write('stripes-screenshot.png', 'mine');
  await expectShown(stripedScreen(), STEADY);
  await press('s');
  await eventually(() => expect(program.output.stderr).toBe('retroray: saved stripes-screenshot-2.png\n'));
  await desktop.expectPicture(png('stripes-screenshot-2.png'));
  expect(`${read('stripes-screenshot.png')}`).toBe('mine');
});

test('? shows the help, and ? or Esc takes it away', async (context) => {
  const { desktop, press, expectShown } = await showingStripes(context, '--monitor sharp');
  await expectShown(stripedScreen(), { monitor: 'sharp' });
  for (const key of ['question', 'Escape']) {
    await press('question');
    await eventually(async () => {
      const shot = await desktop.screenshot();
      const row = Array.from({ length: 200 }, (_, x) => `${pixelAt(shot, 220 + x, 243)}`);
      expect(new Set(row)).toEqual(new Set([`${PANEL_BLUE}`, '255,255,255']));
    });
    await press(key);
    await expectShown(stripedScreen(), { monitor: 'sharp' });
  }
});

test.for(['--ntsc --lace', '--ntsc --no-lace', '--pal --lace', '--pal --no-lace', '--mac'])(
  'a sphere traced with %s is round on the desktop, within 2%',
  async (options, context) => {
    const { desktop, write, start } = await session(context, { width: 1024, height: 768 });
    write(
      'sphere.nff',
      'v from 0 0 20 at 0 0 0 up 0 1 0 angle 7 hither 1 resolution 512 512\nb 1 1 1\nf 0 0 0 0 0 1 0 1\ns 0 0 0 1\n',
    );
    const { output } = start(`sphere.nff ${options}`);
    await eventually(() => expect(output.stderr).toContain('saved'));
    await eventually(async () => {
      const shot = await desktop.screenshot();
      // Only the dark pixels that are clear of the black border.
      const isSphere = (i) =>
        shot.rgb[i * 3 + 1] < 128 && Math.abs((i % 1024) - 512) < 450 && Math.abs((i >> 10) - 384) < 365;
      const rgb = shot.rgb.map((_, i) => (isSphere(Math.floor(i / 3)) ? 1 : 0));
      const { width, height } = areaInside({ ...shot, rgb }, [0, 0, 0]);
      expect(height).toSatisfy((pixels) => pixels > 500 && pixels < 700);
      expect(Math.abs(width / height - 1)).toBeLessThan(0.02);
    });
  },
);
