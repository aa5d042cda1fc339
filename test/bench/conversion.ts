import { psnr, readPng } from '../support/pictures';
import { corpusPath } from '../support/requirements';
import { alternate, check, table } from './measure';
import { resultOf, retroray } from './programs';

const MODES = ['--ham', '--sham', '--ham8', '--ehb', '--colors 32', '--colors 16', '--colors 256'];
const PICTURES = ['astronaut.png', 'mirrors.png'];

export function conversion(): void {
  const title = 'Converting a 320×400 picture: the whole process, the slower of a photograph and a render';
  const row = table(title, 'Mode', 'Default dither, ms', 'Undithered, ms');
  for (const mode of MODES) {
    const slowest = ['perceptual', 'none'].map((dither) => {
      const timings = PICTURES.map((name) => {
        const picture = corpusPath('pictures', name);
        const [run] = alternate(() =>
          retroray(picture, ...mode.split(' '), '--border', 'free', '--dither', dither, '-o', 'p.iff'),
        );
        check(psnr(resultOf('p.iff'), readPng(picture)) > 20, `${name} is not recognisable in ${mode}`);
        return run.processMs;
      });
      return Math.max(...timings);
    });
    row(`\`${mode}\``, ...slowest);
  }
}
