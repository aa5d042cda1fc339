import type { TestContext } from 'vitest';
import { screenshot } from '../../src/display/screenshot';
import { decodeIlbm } from '../../src/formats/ilbm/decode';
import { workspace } from '../cli/workspace';
import { CLI } from '../support/command';
import { eventually, launch, startDesktop } from '../support/desktop';

/** A workspace with a desktop of its own. */
export async function session(
  context: TestContext,
  { windowManager = false, width = 640, height = 480 } = {},
) {
  const desktop = await startDesktop(context, { width, height, windowManager });
  const files = workspace();
  // Keys go to the window under the pointer where there is no window manager.
  await desktop.xdotool('mousemove', width / 2, height / 2);
  return {
    ...files,
    desktop,
    start: (line: string) =>
      launch(process.execPath, [CLI, ...line.split(' ')], { cwd: files.folder, env: desktop.env }),
    press: (...keys: string[]) => desktop.xdotool('key', ...keys),
    /** Waits until the desktop shows this picture, and nothing over it. */
    expectShown: (picture, look = {}, field?) =>
      desktop.expectPicture(screenshot(picture, look, desktop, field)),
    saved: (name: string) => eventually(() => decodeIlbm(files.read(name)).screen),
  };
}
