import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/formats/decode-picture';
import { scanOut } from '../../src/screen/scan-out';
import { largestDifference } from '../support/decoders';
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

test('every real PICT of bitmaps decodes to within one level of other decoders, with nothing left out', async (context) => {
  needCorpus(context);
  const names = readdirSync(corpusPath('retro/pict')).filter((name) => !name.startsWith('vector-'));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    const notes: string[] = [];
    const file = readFileSync(corpusPath('retro/pict', name));
    const { screen } = await decodePicture(file, { notify: (note) => notes.push(note) });
    const expected = readPng(corpusPath('retro/expected', `${parse(name).name}.png`));
    expect.soft(largestDifference(scanOut(screen), expected), name).toBeLessThanOrEqual(1);
    expect.soft(notes, name).toEqual([]);
  }
});

test('real drawings have their shapes named, and are an error if they hold no bitmap', async (context) => {
  needCorpus(context);
  const read = (name: string) => readFileSync(corpusPath('retro/pict', name));
  await expect(decodePicture(read('vector-inside-mac.pict'))).rejects.toThrow(/no bitmap.*ovals, polygons/);
  await expect(decodePicture(read('vector-v1-patterns.pict'))).rejects.toThrow(/no bitmap.*rectangles/);
  const notes: string[] = [];
  const { screen } = await decodePicture(read('vector-and-bitmap.pict'), {
    notify: (note) => notes.push(note),
  });
  expect([screen.width, screen.height]).toEqual([435, 264]);
  expect(notes).toEqual([expect.stringMatching(/not drawn: .*text/)]);
});
