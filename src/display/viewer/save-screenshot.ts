import { lstatSync } from 'node:fs';
import { parse } from 'node:path';
import { encodePng } from '../../formats/png';
import type { Size } from '../../picture/framebuffer';
import { writeWhole } from '../../runtime/whole-file';
import type { Showable } from '../appearance';
import type { Look } from '../look';
import { screenshot } from '../screenshot';

/** Saves in the current folder, under a name that nothing has yet. Returns a line that says how it went. */
export function saveScreenshot(name: string, picture: Showable, look: Look, size: Size): string {
  const stem = `${parse(name).name}-screenshot`;
  let path = `${stem}.png`;
  try {
    const bytes = encodePng(screenshot(picture, look, size));
    for (let number = 2; lstatSync(path, { throwIfNoEntry: false }); number++) path = `${stem}-${number}.png`;
    writeWhole(path, bytes);
    return `saved ${path}`;
  } catch (error) {
    return `${path} could not be saved (${(error as Error).message})`;
  }
}
