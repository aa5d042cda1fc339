import { Command } from 'commander';
import type { PartRecord } from '../../api/formats';
import { FormatError } from '../../index';
import type { Options } from './options';
import { addPictureOptions, COLOR_MODES } from './picture-group';

/** The options that a .part file recorded, under those given now. A new colour mode drops all the old colour options. */
export function withRecordedOptions(
  options: Options,
  { options: recordedArguments, extension }: PartRecord,
): Options {
  const parser = new Command().helpOption(false).configureOutput({ outputError: () => {} });
  parser.exitOverride(({ message }) => {
    throw new FormatError(`the options that the .part file records cannot be used (${message})`);
  });
  addPictureOptions(parser);
  const recorded = parser.parse(recordedArguments, { from: 'user' }).opts();

  const hasColorMode = [...COLOR_MODES, 'palette'].some((mode) => mode in options);
  const colorOptions = parser.options.filter((option) => option.helpGroupHeading === 'Colour:');
  if (hasColorMode) for (const option of colorOptions) delete recorded[option.attributeName()];
  // The part already has its size, and must not be resized to it.
  const { size, fit, overscan, ...lasting } = recorded;
  // Without them, nothing would say that a PNG is of a screen.
  const isScreen =
    /png|ppm/.test(extension ?? '') && (overscan || (fit && !size)) && !recorded.mac && !recorded.bits;
  const standard = isScreen && !recorded.pal && !options.pal ? { ntsc: true } : {};
  return { format: extension, ...standard, ...lasting, ...options, pictureArguments: [...recordedArguments] };
}
