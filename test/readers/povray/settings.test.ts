import { expect, test } from 'vitest';
import { Settings } from '../../../src/readers/povray/settings';

test.each(['Declare=', 'Declare==3', 'Declare=3'])('%s is blamed on the .ini file that holds it', (line) => {
  expect(() => new Settings().add(line, 'job.ini')).toThrow(
    `job.ini: expected Declare=NAME=VALUE, but found '${line}'`,
  );
});
