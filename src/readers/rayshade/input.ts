import type { DataFiles } from './data-files';
import type { Numbers } from './numbers';
import type { Scanner } from './scanner';
import type { Surfaces } from './surfaces';

/** What every part of the grammar reads from. */
export interface Input {
  scanner: Scanner;
  numbers: Numbers;
  surfaces: Surfaces;
  files: DataFiles;
}
