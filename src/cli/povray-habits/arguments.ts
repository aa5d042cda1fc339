import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { say } from '../messages';

const PLAINLY_POVRAY = /^(\+[a-z]|[a-z_]+=)|\.(ini|def)(\[.*\])?$/i;
/** Switches that POV-Ray's users write with a minus. retroray's own -D, -I and -o take a separate value. */
const MINUS_SWITCH = /^-([adfjpvxc]|qr|kc|u[adlvr]|g[adfrsw]|([abhjkqrw]|m[bv])[\d.]+|[iol]\S+\.\w+)$/i;

/** Rewrites the POV-Ray switches and .ini files among the arguments. retroray's own options come last, and so win. */
export async function withHabitsTranslated(program: Command, given: string[]): Promise<string[]> {
  if (program.commands.some((command) => command.name() === given[0])) return given;
  const takesValue = new Set(
    program.options.flatMap((option) => (option.required ? [option.short, option.long] : [])),
  );
  const isDefinition = (word = ''): boolean => /^\w+(\(.*\))?(=|$)/.test(word);
  const [habits, inputs, own]: string[][] = [[], [], []];
  let isPovray = false;
  for (let i = 0; i < given.length; i++) {
    const word = given[i];
    if (word === '--') return given;
    if (takesValue.has(word) && (word !== '-D' || isDefinition(given[i + 1])))
      own.push(...given.slice(i, ++i + 1));
    else if (PLAINLY_POVRAY.test(word) && (/\.(ini|def)$/i.test(word) || !existsSync(word))) {
      habits.push(word);
      isPovray = true;
    } else if (MINUS_SWITCH.test(word)) habits.push(word);
    else (word.startsWith('-') ? own : inputs).push(word);
  }
  if (!isPovray && !(habits.length > 0 && inputs.some((input) => /\.pov$/i.test(input)))) return given;
  const { translateHabits } = await import('./translate');
  const hasOwnOutput = own.some((word) => /^(-o|--output(=|$))/.test(word));
  return [...inputs, ...translateHabits(habits, inputs, say, hasOwnOutput), ...own];
}
