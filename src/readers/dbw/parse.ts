import { SceneError } from '../../runtime/errors';
import type { TextScanner } from '../text-scanner';
import { COMMANDS } from './commands';
import { Fields } from './fields';
import { emptyScript, type Script } from './script';

/** These choose which lines are traced and how fast, so strips that differ only in them belong together. */
const SCHEDULING_COMMANDS = ['&', 'R'];

const NAMES = Object.fromEntries(
  Object.entries(COMMANDS).map(([letter, { name }]) => [letter, `the ${name} '${letter}'`]),
);

/** Each command that shapes the picture, with its numbers. */
export type Drawing = [letter: string, values: number[]][];

interface Parsing {
  script: Script;
  fields: Fields;
  drawing?: Drawing;
}

/** The file is a stream of one-character commands, each followed by a fixed count of numbers. It fills any `drawing`. */
export function parseScript(scanner: TextScanner, drawing?: Drawing): Script {
  const parsing: Parsing = { script: emptyScript(), fields: new Fields(scanner), drawing };
  let openGroups = 0;
  let previous: string | undefined;
  while (scanner.hasMore()) {
    const offset = scanner.offset;
    if (previous && scanner.atNumber())
      scanner.expected(`a command, since ${NAMES[previous]} has all its numbers`);
    const letter = scanner.character();

    // Groups were a hand-made bounding hierarchy, and the tracer builds a better one.
    if (letter === '{') openGroups++;
    else if (letter !== '}') readCommand(scanner, letter, offset, parsing);
    else if (--openGroups < 0 && scanner.hasMore()) {
      scanner.fail("expected a '{' before this '}'; DBW_Render would ignore the rest of the file", offset);
    }
    previous = letter in COMMANDS ? letter : undefined;
  }
  return parsing.script;
}

function readCommand(
  scanner: TextScanner,
  letter: string,
  offset: number,
  { script, fields, drawing }: Parsing,
): void {
  if (letter === 'c')
    scanner.fail("the cylinder 'c' was never finished in DBW_Render, and cannot be drawn", offset);
  try {
    if (!(letter in COMMANDS)) scanner.expected('a command', offset);
    const values: number[] = [];
    fields.begin(NAMES[letter], offset, drawing && values);
    COMMANDS[letter].read(fields, script);
    if (!SCHEDULING_COMMANDS.includes(letter)) drawing?.push([letter, values]);
  } catch (error) {
    const twin = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
    if (!(error instanceof SceneError) || twin === letter || !(twin in COMMANDS)) throw error;
    throw new SceneError(
      error.position,
      `${error.problem} (letter case matters: ${NAMES[twin]} is another command)`,
    );
  }
}
