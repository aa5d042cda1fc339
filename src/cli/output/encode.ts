import { encodePictureFiles, encodeScreenFiles, type OutputFile, type Unfolded } from '../../api/formats';
import { screenObstacles } from '../../api/screens';
import type { Screen } from '../../index';
import { sayAbout } from '../messages';
import type { Options } from '../options/options';
import { isPlainFormat, type OutputFormat } from './format';

export interface Destination {
  output: string;
  format: OutputFormat;
  /** The input's file name, for the output to record. */
  sourceName?: string;
}

export function encode(picture: Screen | Unfolded, destination: Destination, options: Options): OutputFile[] {
  const { output: path, format, sourceName: source } = destination;
  return 'encoding' in picture
    ? encodeScreenFiles(picture, { ...options, path, format, source, notify: sayAbout(path) })
    : encodePictureFiles(picture, { path, format, source });
}

/** Says what would keep a real machine from showing a saved screen. */
export function sayObstacles(screen: Screen, { output, format }: Destination): void {
  if (!isPlainFormat(format)) screenObstacles(screen).forEach(sayAbout(output));
}
