// What the mouse and the keys do.
import type { WindowEvent } from '../sdl';
import type { Viewer } from './viewer';

const HELP = `F       full screen or window
I       interlace: shimmer, steady, full flicker
M       monitor: 1084, sharp, mac
Space   4096-colour buffer or folded picture
Tab     colour cycling, or pause an ANIM
Arrows  next or previous file
S       save a screenshot
?       this help
Ctrl-C  stop tracing`;
const CLICK_HELP = 'Click, Q or Esc closes the window';
const STEERING_HELP = `Drag    turn the scene
Wheel   zoom
Q or Esc closes the window`;

/** By SDL's names. What an action returns is shown for a moment. */
const KEYS: Record<string, (viewer: Viewer) => unknown> = {
  F: ({ frame }) => frame?.toggleFullScreen(),
  I: ({ selection }) => selection.nextInterlace(),
  M: ({ selection }) => selection.nextMonitor(),
  Space: flipBuffer,
  Tab: ({ selection }) => selection.toggleCycling(),
  Right: stepBy(1),
  Down: stepBy(1),
  Left: stepBy(-1),
  Up: stepBy(-1),
  S: takeScreenshot,
  Q: close,
  Escape: (viewer) => (viewer.overlay.help ? toggleHelp(viewer) : close(viewer)),
};

export function handleEvent(viewer: Viewer, event: WindowEvent): void {
  const movement = viewer.steering?.movementOf(event);
  if (movement) viewer.report({ type: 'move', movement });
  else if (event.type === 'close' || (event.type === 'mousedown' && !viewer.steering)) close(viewer);
  else if (event.type === 'expose' || event.type === 'resize') viewer.expose();
  // As text, since the key that types it depends on the layout.
  else if (event.type === 'text' && event.text === '?') toggleHelp(viewer);
  if (event.type !== 'keydown' || event.repeat || event.alt || event.meta) return;

  if (event.ctrl) {
    if (event.key === 'C') interrupt(viewer);
    return;
  }
  const words = KEYS[event.key]?.(viewer);
  if (typeof words === 'string') viewer.overlay.flash(words);
}

function close(viewer: Viewer): void {
  viewer.isOpen = false;
}

/** A signal, not a message, which a program that is deep in its work would not read. */
function interrupt(viewer: Viewer): void {
  if (viewer.selection.isBusy && process.connected) process.kill(process.ppid, 'SIGINT');
  close(viewer);
}

function toggleHelp({ overlay, steering }: Viewer): void {
  overlay.help = overlay.help ? undefined : `${HELP}\n${steering ? STEERING_HELP : CLICK_HELP}`;
}

function flipBuffer(viewer: Viewer): string {
  viewer.repaint();
  return viewer.selection.flipBuffer();
}

function stepBy(by: 1 | -1): (viewer: Viewer) => unknown {
  return ({ report }) => report({ type: 'step', by });
}

async function takeScreenshot(viewer: Viewer): Promise<void> {
  const { selection, sdl } = viewer;
  const { saveScreenshot } = await import('./save-screenshot');
  const text = saveScreenshot(
    selection.name,
    selection.pictureAt(performance.now()),
    selection.look,
    sdl.outputSize(),
  );
  // The screenshot took the painter's memory.
  viewer.repaint();
  viewer.overlay.flash(text);
  viewer.report({ type: 'notice', text });
}
