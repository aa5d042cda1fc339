// Our pictures against Rayshade's, which lie one pixel right and down.
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { render } from '../../../src/render/render';
import { blockPsnr, readPng } from '../../support/pictures';
import { corpusPath, needCorpus } from '../../support/requirements';
import { sceneFrom } from '../../support/scenes';

beforeEach(needCorpus);

test.for([
  ['probes', 'probes', 14],
  ['scenes', 'reference', 12],
])("the %s match Rayshade's pictures", async ([scenes, pictures, count]) => {
  const names = readdirSync(corpusPath('rayshade', pictures)).flatMap(
    (file) => /^([^.]+)\.png$/.exec(file)?.[1] ?? [],
  );
  expect(names).toHaveLength(count);
  for (const name of names) {
    const original = readPng(corpusPath('rayshade', pictures, `${name}.png`));
    const path = corpusPath('rayshade', scenes, `${name}.ray`);
    // Rayshade cuts the air's index to a whole number, and we do not: so it is given the index that Rayshade used.
    const text = readFileSync(path, 'utf8').replace(/^(atmosphere \d)\.\d+/m, '$1');
    const scene = await sceneFrom(path, text, {
      viewport: { width: original.width, height: original.height },
      defines: ['IMAGEFILE=testcard.mtv'],
      frame: name === 'coin' ? 8 : 0,
    });
    const { picture } = await render(scene, { threads: 1, samples: 1 });
    expect(blockPsnr(picture, original, 1), name).toBeGreaterThan(35);
  }
});
