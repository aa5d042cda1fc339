// npm run fuzz -- [TARGET...] [--seconds N] [--seed N] [--lanes N] [--case N]
import { parseArgs } from 'node:util';
import { buildRunner, fuzz } from './fuzz';
import { TARGETS } from './targets';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    lanes: { type: 'string', default: '1' },
    case: { type: 'string' },
  },
});
const waiting = positionals.length > 0 ? positionals : Object.keys(TARGETS);
const stranger = waiting.find((name) => !Object.hasOwn(TARGETS, name));
if (stranger) throw new Error(`${stranger} is not one of ${Object.keys(TARGETS).join(', ')}`);
const span = values.case
  ? { first: Number(values.case), end: Number(values.case) + 1 }
  : { seconds: Number(values.seconds) };

const total = { cases: 0, accepted: 0, faults: 0 };
const printRow = (name: string, ...cells: (string | number)[]): void =>
  console.log(name.padEnd(14) + cells.map((cell) => `${cell}`.padStart(11)).join(''));

async function runLane(): Promise<void> {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    const outcome = await fuzz(name, { seed: Number(values.seed), ...span });
    printRow(name, outcome.cases, outcome.accepted, outcome.faults);
    for (const line of outcome.distinct) console.log(`  ${line}`);
    for (const key of ['cases', 'accepted', 'faults'] as const) total[key] += outcome[key];
  }
}

await buildRunner();
printRow('target', 'cases', 'accepted', 'faults');
await Promise.all(Array.from({ length: Number(values.lanes) }, runLane));
printRow('all', total.cases, total.accepted, total.faults);
process.exitCode = total.faults > 0 ? 1 : 0;
