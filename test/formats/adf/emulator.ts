// Boots a disk in FS-UAE, with its built-in ROM, on a private X server.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, vi } from 'vitest';
import type { Framebuffer } from '../../../src/picture/framebuffer';
import { scratchFolder } from '../../support/command';
import { launch, startDesktop } from '../../support/desktop';
import { readPng } from '../../support/pictures';
import { needPrograms } from '../../support/requirements';

export const BOOT_TIMEOUT = 150_000;

/** The built-in ROM needs more memory than Commodore's, so every machine has some fast memory. */
export const A500 = { amiga_model: 'A500', chip_memory: 512, slow_memory: 0, fast_memory: 2048 };
export const NTSC_A500 = { ...A500, ntsc_mode: 1 };
export const A600 = { amiga_model: 'A600', fast_memory: 2048 };
export const A1200 = { amiga_model: 'A1200', fast_memory: 2048 };

export async function boot(context: TestContext, disk: Uint8Array, machine: object) {
  needPrograms(context, 'fs-uae');
  const desktop = await startDesktop(context, { width: 320, height: 240 });
  const folder = scratchFolder();
  const shots = join(folder, 'shots');
  mkdirSync(shots);
  writeFileSync(join(folder, 'picture.adf'), disk);
  const settings = {
    base_dir: folder,
    kickstart_file: 'internal',
    floppy_drive_0: join(folder, 'picture.adf'),
    floppy_drive_speed: 0,
    warp_mode: 1,
    fullscreen: 0,
    // Screenshots do not depend on the window, and a small one is quick to draw without a graphics card.
    window_width: 160,
    window_height: 120,
    automatic_input_grab: 0,
    initial_input_grab: 0,
    screenshots_output_dir: shots,
    screenshots_output_mask: 1,
    keyboard_key_f5: 'action_screenshot',
    keyboard_key_f6: 'action_joy_0_fire_button',
    ...machine,
  };
  const env = { ...desktop.env, HOME: folder, ALSOFT_DRIVERS: 'null', LP_NUM_THREADS: '0' };
  const args = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  launch('fs-uae', args, { env, cwd: folder });
  await desktop.xdotool('mousemove', '--window', await desktop.findWindow('FS-UAE'), 20, 20);

  /** The whole raster with its fields woven: a hires pixel across, and a laced line down. */
  async function screenshot(): Promise<Framebuffer> {
    for (const name of readdirSync(shots)) rmSync(join(shots, name));
    await desktop.xdotool('key', 'F5');
    return vi.waitFor(() => readPng(join(shots, readdirSync(shots)[0])), { timeout: 3000 });
  }

  return {
    /** Looks at the screen until `check` stops throwing. */
    until: (check: (shot: Framebuffer) => void) =>
      vi.waitFor(async () => check(await screenshot()), { timeout: BOOT_TIMEOUT - 30_000, interval: 500 }),
    click: () => desktop.xdotool('keydown', 'F6', 'sleep', 0.5, 'keyup', 'F6'),
  };
}
