import { encodePictureFiles, encodeScreenFiles, type OutputFile, type Unfolded } from '../../api/formats';
import type { Screen } from '../../index';
import { sayAbout } from '../messages';
import type { Options } from '../options/options';
import type { OutputFormat } from './format';

export interface Destination {
  output: string;
  format: OutputFormat;
  /** The input's file name, for the output to record. */
  sourceName?: string;
}

export function encodeScreen(screen: Screen, destination: Destination, options: Options): OutputFile[] {
  const { output: path, format, sourceName: source } = destination;
  return encodeScreenFiles(screen, { ...options, path, format, source, notify: sayAbout(path) });
}

export function encodeUnfolded(
  unfolded: Unfolded,
  { output: path, format, sourceName: source }: Destination,
): OutputFile[] {
  return encodePictureFiles(unfolded, { path, format, source });
}
