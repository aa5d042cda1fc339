// retroray/window: a window that stays open, and the monitors' pictures.

export type { Showable } from '../display/appearance';
export { INTERLACES, type Look, MONITORS } from '../display/look';
export { type Exhibit, type Movement, VIEWER_COMMAND } from '../display/protocol';
export type { Window } from '../display/window';
export { openWindow, runViewer, screenshot, terminalPreview } from '../library/monitors';
