import type { Framebuffer } from '../picture/framebuffer';
import type { Screen } from '../screen/screen';
import type { WindowOptions } from './protocol';
import { Window } from './window';

export interface ShowOptions extends WindowOptions {
  /** Names the window, and the screenshots that S saves. The default is `picture`. */
  title?: string;
  /** Closes the window when it aborts. */
  signal?: AbortSignal;
}

/**
 * Shows a Screen on its machine's monitor, or a Framebuffer with square pixels, as large as fits.
 * Resolves on a click, Esc, Q, Ctrl-C, the close button or the signal.
 * Where no window can open it rejects with a DisplayError that says why.
 */
export async function show(picture: Screen | Framebuffer, options: ShowOptions = {}): Promise<void> {
  const { title = 'picture', signal } = options;
  if (signal?.aborted) return;
  const window = new Window(options);
  const close = (): void => window.close();
  signal?.addEventListener('abort', close);
  window.show({ name: title, picture });
  await window.closed;
  signal?.removeEventListener('abort', close);
  const failure = await window.opening;
  if (failure && !signal?.aborted) throw failure;
}
