import type { Band } from './bands';
import type { Handle, Workspace } from './workspace';

/**
 * Dithers a band of the loaded picture, starting from what it shows so far.
 * `beforeLine` also gets the part of the work that is done when the line is.
 */
export function ditherBand(
  workspace: Workspace,
  band: Band,
  search: Handle,
  passes: number,
  beforeLine?: (y: number, done: number) => void,
): void {
  const { kernel, perceptualDither } = workspace;
  const { top, first, bottom } = band;
  workspace.analyze(band);
  for (let y = top; y < bottom; y++) kernel.measureLine(perceptualDither, y);
  for (let pass = 0; pass < passes; pass++) {
    kernel.startPerceptualPass(perceptualDither, search, first);
    for (let y = first; y < bottom; y++) {
      beforeLine?.(y, (pass + (y + 1 - first) / (bottom - first)) / passes);
      kernel.encodePerceptual(perceptualDither, y);
    }
  }
}
