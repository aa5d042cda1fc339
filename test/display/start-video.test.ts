import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { HEADLESS } from '../support/command';
import { needSdl } from '../support/desktop';
import { refusal } from './viewer';

const FIRST_X_PORT = 6000;

/** The DISPLAY of a mock X server. */
async function mockDisplay(serve: (socket: Socket) => void): Promise<string> {
  const server = createServer((socket) => serve(socket.on('error', () => socket.destroy())));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port - FIRST_X_PORT}`;
}

/** The X protocol's "Failed" reply, whose reason the client library prints. */
function refuseClient(socket: Socket): void {
  socket.once('data', () => socket.end(Buffer.from('\x00\x08\x0b\x00\x00\x00\x02\x00Go away.', 'latin1')));
}

test.runIf(process.platform === 'linux')('with no display the error names the variables', async () => {
  expect(await refusal(HEADLESS)).toMatch(/^DisplayError: .*no display \(DISPLAY and WAYLAND_DISPLAY/);
});

test.for(['offscreen', 'dummy'])('the %s driver counts as no window', async (driver, context) => {
  needSdl(context);
  expect(await refusal({ ...HEADLESS, SDL_VIDEODRIVER: driver })).toMatch(
    `${driver} video driver shows nothing`,
  );
});

test.for([
  ['refuses us', refuseClient],
  ['hangs up', (socket: Socket) => socket.destroy()],
  ['never speaks', (socket: Socket) => socket.resume()],
] as const)('a display that %s gives an error, and nothing is printed', async ([, serve], context) => {
  needSdl(context);
  const DISPLAY = await mockDisplay(serve);
  expect(await refusal({ ...HEADLESS, DISPLAY })).toBe(
    `DisplayError: cannot open a window: no display answers at DISPLAY=${DISPLAY}`,
  );
});
