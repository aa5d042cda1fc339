// The line of text with which a file names its source: Made by retroray from "glass.dat"
// The name is a JSON string in plain ASCII, so that any name survives any file's character set.
import { asBuffer } from './byte-reader';
import { ascii } from './fields';

const OPENING = 'Made by retroray from ';

export interface SourceOption {
  /** The file name of the scene or picture that this one was made from. */
  source?: string;
}

/** The characters that `unsafe` finds are escaped. */
export function sourceNote(source: string, unsafe = /[^ -~]/g): Uint8Array {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return ascii(OPENING + JSON.stringify(source).replace(unsafe, escaped));
}

export function sourceInNote(note: Uint8Array): string | undefined {
  const text = asBuffer(note).toString('latin1');
  if (!text.startsWith(`${OPENING}"`)) return undefined;
  try {
    return JSON.parse(text.slice(OPENING.length));
  } catch {
    return undefined;
  }
}
