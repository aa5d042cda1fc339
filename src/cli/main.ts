#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { missingNodeFlags } from '../api/system';
// Only the options are defined here. Each command is loaded when it runs, so that --help and --version are quick.
import { runViewer, VIEWER_COMMAND } from '../api/window';
import { OptionError } from '../index';
import { reportFailure, writeOut } from './messages';
import { addFarmOptions } from './options/farm-group';
import { addMotionOptions, addPlayingOptions, addShardOption } from './options/motion-group';
import { addBatchOptions, addOutputOptions } from './options/output-group';
import { addPictureOptions } from './options/picture-group';
import { addStageOptions } from './options/stage-group';
import { addTraceOptions } from './options/trace-group';
import { addWatchOption, addWindowOptions } from './options/window-group';
import { withHabitsTranslated } from './povray-habits/arguments';

const EXAMPLES = `
Examples:
  retroray glass.dat --ham --lace          trace, save glass.ilbm and show it
  retroray balls.nff -o balls.png          true colour, at the scene's own size
  retroray photo.jpg --ehb --pal -o p.iff  convert a picture
  retroray *.png --mac --out-dir mac       convert many
  retroray fox.glb --turntable             60 frames, saved as fox.anim, played
  retroray +Ichess.pov +W320 +H200 +A      POV-Ray's own switches
  retroray chess.ini --ham                 an .ini file, with further options
  retroray merge top bottom -o whole.iff   join two strips`;

const program = new Command('retroray')
  .configureOutput({ writeOut, writeErr: (text) => console.error(text.trimEnd()) })
  // Ending the process at once would hide a fault in writing the help.
  .exitOverride()
  .description(description)
  .version(version)
  .usage('<input...> [options]')
  .argument(
    '[input...]',
    'scenes (.dat .nff .ray .rs .pov, or - for NFF on standard input), scene modules (.mjs .js .cjs), models (.glb .gltf .obj .ply .stl) or pictures',
  )
  .enablePositionalOptions()
  .helpCommand(true)
  .addHelpText('after', EXAMPLES)
  .action(async (inputs, options) => {
    if (inputs.length > 0) await (await import('./commands/convert')).convert(inputs, options);
    else if (process.stdin.isTTY) await (await import('./commands/ask')).askAndConvert(options);
    else if (process.argv.length <= 2) program.help({ error: true });
    else throw new OptionError("no input is named, as an argument or as an .ini file's Input_File_Name");
  });
addOutputOptions(program);
addBatchOptions(program);
addPictureOptions(program);
addTraceOptions(program);
addStageOptions(program);
addMotionOptions(program);
addShardOption(program);
addWindowOptions(program);
addWatchOption(program);

const show = program
  .command('show')
  .description("show pictures, ANIMs or strips, as DBW_Render's DISPLAY did")
  .argument('<file...>')
  .addOption(new Option('--gamma <rule>', "none shows a PICT's stored values").choices(['mac', 'none']))
  .action(async (files, options) => (await import('./commands/show')).show(files, options));
addWindowOptions(show);

const merge = program
  .command('merge')
  .description(
    "join .tmp or .part strips into a picture, as DBW_Render's RAY2 did, or frames into an animation",
  )
  .argument('<part...>', 'each line or frame comes from the earliest file that has it')
  .helpOption('--help')
  .optionsGroup("RAY2's switches:")
  .addOption(new Option('-c <0|1>', '0 is --no-compress').choices(['0', '1']))
  .addOption(new Option('-h <0|1>', '0 is --colors 32, and 1 is --ham').choices(['0', '1']))
  .addOption(new Option('-l <0|1>', '0 is --no-lace, which averages pairs of lines').choices(['0', '1']))
  .action(async (parts, options) => (await import('./commands/merge')).merge(parts, options));
addOutputOptions(merge);
addPictureOptions(merge);
addPlayingOptions(merge);
addWindowOptions(merge);

const farm = program
  .command('farm')
  .description('trace a scene in shards, through GNU Parallel or Slurm, and merge them')
  .argument('<scene>')
  .action(async (scene, options) => (await import('./commands/farm')).farm(scene, options));
addPictureOptions(farm);
addTraceOptions(farm);
addStageOptions(farm);
addMotionOptions(farm);
addFarmOptions(farm);
addOutputOptions(farm);

program
  .command('info')
  .description('say what a picture, ANIM, part or scene holds, and what machine it needs')
  .argument('<file...>')
  .option('--json', 'as one JSON object for each file')
  .action(async (files, options) => (await import('./commands/info')).info(files, options));

program
  .command('palettes')
  .description('list the built-in palettes')
  .action(async () => (await import('./commands/palettes')).palettes());

// Only a process that was started with a channel to its parent can be a window's.
if (process.send) {
  program.command(VIEWER_COMMAND, { hidden: true }).action(runViewer);
}

async function main(): Promise<void> {
  const flags = missingNodeFlags();
  if (flags.length > 0) return (await import('./relaunch')).relaunch(flags);
  await program.parseAsync(await withHabitsTranslated(program, process.argv.slice(2)), { from: 'user' });
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode ||= error.exitCode;
  else reportFailure(error);
});
