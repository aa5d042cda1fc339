import { type Command, Option } from 'commander';
import type { StagingOptions } from '../../api/scenes';
import { parseOrbit, realNumber } from './values';

export interface StageOptions extends Omit<StagingOptions, 'background'> {
  at?: number;
}

export function addStageOptions(command: Command): void {
  command
    .optionsGroup('Camera:')
    .option('--camera <name|index>', "one of a model's cameras, or auto to frame the model")
    .option('--orbit <yaw,pitch>', 'move round the scene, in degrees to the right and up', parseOrbit)
    .option(
      '--zoom <factor>',
      '2 shows things twice as large',
      realNumber('a number from 0.001 to 1000', (zoom) => zoom >= 0.001 && zoom <= 1000),
    )
    .option(
      '--fov <degrees>',
      "the picture's height as an angle",
      realNumber('an angle from 0.1 to 170', (fov) => fov >= 0.1 && fov <= 170),
    )
    .addOption(new Option('--up <axis>', 'the axis that points up').choices(['y', 'z']))
    .option('--env <file.hdr>', 'a panorama to stand behind the scene, and to light a model')
    .optionsGroup('Models:')
    .addOption(
      new Option('--stage <name>', 'a studio, or a chequered floor under a blue sky').choices([
        'studio',
        '1987',
      ]),
    )
    .option(
      '--exposure <stops>',
      'in place of the automatic one; 0 takes lights as they are',
      realNumber('stops from -60 to 60', (stops) => Math.abs(stops) <= 60),
    )
    .option('--gi', "bounce light: path-traced, or POV-Ray's radiosity")
    .option(
      '--at <seconds>',
      "pose a model's animation",
      realNumber('a time of 0 or more', (seconds) => seconds >= 0),
    );
}
