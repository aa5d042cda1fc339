import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/formats/decode-picture';
import { scanOut } from '../../src/screen/scan-out';
import { identicalShare, readPng } from '../support/pictures';
import { corpusPath, needCorpus } from '../support/requirements';

test('every real ILBM decodes to the pixels that the hardware shows', async (context) => {
  needCorpus(context);
  const names = readdirSync(corpusPath('retro/ilbm'));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    const { screen } = await decodePicture(readFileSync(corpusPath('retro/ilbm', name)));
    const expected = readPng(corpusPath('retro/expected', `${parse(name).name}.png`));
    expect.soft(identicalShare(scanOut(screen), expected), name).toBe(1);
  }
});
