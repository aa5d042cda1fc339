import { expect, test } from 'vitest';
import { traced } from '../support/scenes';

const GLOWING = '0 0 1  0 0 0  .2 .2 .2  .8 .8 .8';
const OPENINGS = {
  nff: 'v from 0 -5 0 at 0 0 0 up 0 0 1 angle 40 b .2 .3 .5 l 4 -5 6 f 1 .5 .2 .7 .3 20 0 1',
  ray: 'eyep 0 -5 0 background .2 .3 .5 sample 1 light 1 point 4 -5 6',
  dat: 'e 0 0 200 0 0 -400 0 1 0 b .5 .3 .2 l 1 1 1 -1 2 1',
};
const ball = (texture) => `s ${texture} ${GLOWING} 0 0 0 40`;

test.each([
  ['nff', 'pp 3 -1 0 -1 0 0 0  1 0 -1 0 0 0  0 0 1 0 0 0'],
  ['nff', 'p 4 -1 0 -1  -1 0 -1  1 0 -1  0 0 1'],
  ['nff', 'p 3 0 0 0  1 0 0  2 0 0  s 0 1 0 1'],
  ['nff', 'l 0 -1 0 s 0 0 0 1'],
  ['ray', 'triangle -1 0 -1 0 0 0  1 0 -1 0 0 0  0 0 1 0 0 0'],
  ['ray', 'sphere ambient .2 .2 .2 transp .8 index 0 1 0 0 0'],
  ['ray', 'sphere 1 0 0 0 texture stripe ambient 1 0 0 0 0'],
  ['ray', 'sphere 1 0 0 0 texture bump 1 scale (time) 1 1'],
  ['ray', 'light 1 area 0 -4 4 0 -4 4 2 0 -4 4 2 sphere 1 0 0 0'],
  ['dat', `k 1 0 0 0 0 0 0 0 0 ${ball(50)}`],
  ['dat', `g 1 0 0 0 0 ${ball(70)}`],
  ['dat', `n 0 0 0 0 ${ball(80)}`],
  ['dat', `L 1 1 1 0 0 100 0 0 ${ball(0)}`],
])('in a .%s file, the shape in "%s" is drawn with no black pixel', async (extension, text) => {
  const { picture } = await traced(`a.${extension}`, `${OPENINGS[extension]} ${text}`, {
    width: 16,
    height: 12,
  });
  const colors = new Set(Buffer.from(picture.rgb).toString('hex').match(/.{6}/g));
  expect(colors.size).toBeGreaterThan(1);
  expect(colors).not.toContain('000000');
});
