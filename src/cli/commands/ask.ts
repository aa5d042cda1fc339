import { extname } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { OptionError } from '../../index';
import type { Options } from '../options/options';
import { outputExtension } from '../output/format';
import { convert } from './convert';

/** With no input named, asks for the scene and the output, as RAY did. */
export async function askAndConvert(options: Options): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answers = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    terminal.setPrompt(`${question}? `);
    terminal.prompt();
    const { value, done } = await answers.next();
    if (done) throw new OptionError('no answer was given');
    return value.trim();
  };

  const names = async (): Promise<[scene: string, output: string]> => {
    const scene = await ask('Scene description file');
    if (scene === '') throw new OptionError("no scene was named; 'retroray --help' lists the options");
    return [scene, options.output ?? (await ask(`File name to save picture (${outputExtension(options)})`))];
  };
  const [scene, output] = await names().finally(() => terminal.close());
  if (output === '') await convert([scene], options);
  else
    await convert([scene], {
      ...options,
      output: extname(output) ? output : output + outputExtension(options),
    });
}
