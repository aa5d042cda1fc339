// Each of these loads the code that it needs when it is first called.
import type { screenshot as paint } from '../display/screenshot';
import type { terminalPreview as preview } from '../display/terminal-preview';
import type { Window } from '../display/window';
import type { Framebuffer } from '../picture/framebuffer';

/** A window that stays open, for one picture after another. */
export async function openWindow(...args: ConstructorParameters<typeof Window>): Promise<Window> {
  return new (await import('../display/window')).Window(...args);
}

/** The monitor's picture of a screen, true to shape. */
export async function screenshot(...args: Parameters<typeof paint>): Promise<Framebuffer> {
  return (await import('../display/screenshot')).screenshot(...args);
}

/** The same as coloured text, for a terminal with room for so many characters. */
export async function terminalPreview(...args: Parameters<typeof preview>): Promise<string> {
  return (await import('../display/terminal-preview')).terminalPreview(...args);
}

/** What a window's own process runs. */
export async function runViewer(): Promise<void> {
  return (await import('../display/viewer/main')).runViewer();
}
