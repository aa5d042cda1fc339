// Prints the quality table of docs/quantizer.md: `npx tsx test/bench/picture-quality.ts [FOLDER OF PNG FILES]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { QUALITY_GOALS, scoreFolder } from '../quantize/scoring';
import { corpusPath } from '../support/requirements';

const folder = process.argv[2] ?? corpusPath('pictures');
const scratchFolder = mkdtempSync(join(tmpdir(), 'retroray-'));
try {
  console.log('| Mode | Dithered: Butteraugli | Dithered: PSNR | Undithered: PSNR |\n|---|---:|---:|---:|');
  for (const { name, colors } of QUALITY_GOALS) {
    const { butteraugli, psnr, unditheredPsnr } = scoreFolder(folder, colors, scratchFolder);
    console.log(
      `| ${[name, ...[butteraugli, psnr, unditheredPsnr].map((score) => score.toFixed(2))].join(' | ')} |`,
    );
  }
} finally {
  rmSync(scratchFolder, { recursive: true });
}
