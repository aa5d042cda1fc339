import { diskNotes } from './adf/disk';
import { detectPictureFormat } from './detect';
import { formChunks } from './iff';
import { pictComments } from './pict/comment';
import { pngComments } from './png';
import { listingComments } from './raw/source-code';
import { sourceInNote } from './source-note';

/** The source's file name, if retroray made this file and recorded one. A damaged file is no error. */
export function recordedSource(file: Uint8Array): string | undefined {
  for (const note of notesIn(file)) {
    const source = sourceInNote(note);
    if (source !== undefined) return source;
  }
  return undefined;
}

function* notesIn(file: Uint8Array): Generator<Uint8Array> {
  yield* diskNotes(file);
  yield* listingComments(file);
  const format = detectPictureFormat(file);
  if (format === 'PNG') yield* pngComments(file);
  if (format === 'PICT') yield* pictComments(file);
  if (format === 'ILBM' || format === 'ANIM') {
    const picture = format === 'ANIM' ? file.subarray(12) : file;
    for (const { id, data } of formChunks(picture)) if (id === 'ANNO') yield data;
  }
}
