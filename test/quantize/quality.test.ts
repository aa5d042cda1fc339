import { test } from 'vitest';
import { scratchFolder } from '../support/command';
import { corpusPath, needCorpus, needPrograms } from '../support/requirements';
import { QUALITY_GOALS, scoreFolder } from './scoring';

test.for(QUALITY_GOALS)('$name meets its quality goals on the corpus', (goal, context) => {
  needCorpus(context);
  needPrograms(context, 'butteraugli_main');
  const scores = scoreFolder(corpusPath('pictures'), goal.colors, scratchFolder());
  context.expect(scores.butteraugli).toBeLessThanOrEqual(goal.butteraugli);
  context.expect(scores.unditheredPsnr).toBeGreaterThanOrEqual(goal.unditheredPsnr);
  // Butteraugli is easy on fine colour noise, so the HAM6 dither's grain has a limit of its own.
  if (goal.colors.kind === 'ham') context.expect(scores.psnr).toBeGreaterThanOrEqual(29.8);
});
