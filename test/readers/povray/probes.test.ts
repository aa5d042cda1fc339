import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DIRECTIVES } from '../../../src/readers/povray/language/directives';
import {
  FIRST_KEYWORDS,
  RETIRED_KEYWORDS,
  SECOND_KEYWORDS,
  THIRD_KEYWORDS,
} from '../../../src/readers/povray/language/keywords';
import { Parser } from '../../../src/readers/povray/language/parser';
import { TokenStream } from '../../../src/readers/povray/language/token-stream';
import { render } from '../../../src/render/render';
import { blockPsnr, readPng } from '../../support/pictures';
import { corpusPath, needCorpus } from '../../support/requirements';
import { sceneFrom } from '../../support/scenes';

const FOLDER = corpusPath('povray', 'probes');
const PROBES = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.pov')) : ['none'];

/** Random, or tied to POV-Ray 3.02's own methods. */
const LOOSE = /^(15|18|19|27|28|32|35|45|51|57)_/;

const RESERVED_BUT_UNUSED =
  `bumpy1 bumpy2 bumpy3 incidence pattern1 pattern2 pattern3 spiral test_camera_1 test_camera_2
  test_camera_3 test_camera_4 track volume_object volume_rendered vol_with_light`.split(/\s+/);

afterEach(() => vi.restoreAllMocks());

function readProbe(name, text = readFileSync(`${FOLDER}/${name}`), options = {}) {
  const staging = name.includes('radiosity') ? { gi: true } : undefined;
  return sceneFrom(`${FOLDER}/${name}`, text, { viewport: { width: 240, height: 180 }, staging, ...options });
}

test.for(PROBES)("%s matches POV-Ray 3.02's picture", { timeout: 60_000 }, async (name, context) => {
  needCorpus(context);
  const { picture } = await render(await readProbe(name), { samples: 1, threads: 1 });
  const score = blockPsnr(picture, readPng(`${FOLDER}/${name.replace(/pov$/, 'png')}`));
  expect(score).toBeGreaterThan(LOOSE.test(name) ? 25 : 35);
});

test("every keyword of 3.0's summary is taken by the grammar, or is reserved and unused", {
  timeout: 60_000,
}, async (context) => {
  needCorpus(context);
  const summary = readFileSync(corpusPath('..', 'sources', 'povray-3.0-summary.txt'), 'latin1');
  const [list] = /The following keywords are reserved:.*?#Endtable/s.exec(summary);
  const keywords = [...list.matchAll(/<(\w+)/g)].map(([, word]) => word);
  expect([...keywords, 'ifndef'].sort()).toEqual(
    [...FIRST_KEYWORDS, ...SECOND_KEYWORDS, ...THIRD_KEYWORDS, ...RETIRED_KEYWORDS].sort(),
  );

  const taken = new Set(Object.keys(DIRECTIVES));
  const { advance } = TokenStream.prototype;
  vi.spyOn(TokenStream.prototype, 'advance').mockImplementation(function () {
    this.peek();
    taken.add(this.word);
    advance.call(this);
  });
  const skipped = vi.spyOn(Parser.prototype, 'skipOutTo');
  for (const name of PROBES) await readProbe(name);
  // What no picture of the others can show.
  await readProbe(
    'rest.pov',
    'default { } global_settings { hf_gray_16 off } plane { y, 0 pigment { image_map { sys "flag.tga" } } }',
  );

  expect(skipped).not.toHaveBeenCalled();
  expect(keywords.filter((word) => !taken.has(word)).sort()).toEqual(RESERVED_BUT_UNUSED.sort());
});
