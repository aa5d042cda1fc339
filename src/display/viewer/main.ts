// The window's process: it opens the window, does as its parent asks, and ends with either of them.
import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { DisplayError } from '../../runtime/errors';
import { noWindow } from '../no-window';
import type { Report, Request } from '../protocol';
import { isSdlError } from '../sdl';
import { handleEvent } from './controls';
import { loadSdl } from './load-sdl';
import { startVideo } from './start-video';
import { Viewer } from './viewer';

function report(message: Report): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

export async function runViewer(): Promise<void> {
  const requests: Request[] = [];
  process.on('message', (request: Request) => requests.push(request));
  process.on('disconnect', () => process.exit());
  try {
    const sdl = await loadSdl();
    await report({ type: 'connecting' });
    startVideo(sdl);
    if (requests.length === 0) await once(process, 'message');
    // The picture's shape may be in the next message, and the window should open with it.
    await setImmediate();

    const viewer = new Viewer(sdl, report);
    for (const request of requests.splice(0)) viewer.obey(request);
    viewer.update();
    await report({ type: 'opened' });
    viewer.frame?.settle();
    while (viewer.isOpen) {
      for (const request of requests.splice(0)) viewer.obey(request);
      for (let event = sdl.pollEvent(); event; event = sdl.pollEvent()) handleEvent(viewer, event);
      await sleep(viewer.update());
    }
    sdl.stopVideo();
  } catch (error) {
    await report({ type: 'failed', text: describeFailure(error) });
  }
  process.exit();
}

function describeFailure(error: unknown): string {
  if (error instanceof DisplayError) return error.message;
  return noWindow(isSdlError(error) ? `SDL says: ${error.message}` : `internal error: ${error}`).message;
}
