// Colour cycling. CRNG: u16 0, u16 rate, u16 flags, u8 low register, u8 high register.
// DRNG (Deluxe Paint IV): u8 first and last cell, u16 rate, u16 flags, u8 number of colour cells and of
// register cells, then the colour cells (cell, red, green, blue) and the register cells (cell, register).
import type { Notify } from '../../runtime/errors';
import type { ColorCycle } from '../../screen/screen';
import { ByteReader } from '../byte-reader';
import { bytes, words } from '../fields';
import { chunk, type IffChunk } from '../iff';

const ACTIVE = 1;
const REVERSED = 2;
const RATE_OF_ONE_STEP_A_SECOND = 16384 / 60;

export function cycleChunk({ low, high, stepsPerSecond, active, reversed }: ColorCycle): Uint8Array {
  const rate = Math.round(stepsPerSecond * RATE_OF_ONE_STEP_A_SECOND);
  return chunk('CRNG', [words(0, rate, (active ? ACTIVE : 0) | (reversed ? REVERSED : 0)), bytes(low, high)]);
}

/** Leaves out the empty ranges with which paint programs fill their slots. */
export function readCycles(chunks: IffChunk[], notify?: Notify): ColorCycle[] {
  const byRange = new Map<string, ColorCycle>();
  let hasOtherCycles = false;
  for (const { id, data } of chunks) {
    if (id !== 'CRNG' && id !== 'DRNG') continue;
    const reader = new ByteReader(data, `the ILBM's ${id} chunk`);
    reader.skip(2);
    const stepsPerSecond = reader.u16() / RATE_OF_ONE_STEP_A_SECOND;
    const flags = reader.u16();
    const active = (flags & ACTIVE) !== 0;
    const range =
      id === 'CRNG'
        ? { low: reader.u8(), high: reader.u8(), reversed: (flags & REVERSED) !== 0 }
        : cellRange(reader);
    if (!range) {
      hasOtherCycles ||= active;
    } else if (range.low < range.high) {
      // Deluxe Paint IV writes a plain range in both forms.
      byRange.set(`${range.low}-${range.high}`, { ...range, stepsPerSecond, active });
    }
  }
  if (hasOtherCycles) notify?.('colour cycles that are not a plain range of registers are left out');
  return [...byRange.values()];
}

function cellRange(reader: ByteReader): Pick<ColorCycle, 'low' | 'high' | 'reversed'> | undefined {
  const [colorCells, registerCells] = reader.bytes(2);
  if (colorCells > 0) return undefined;
  const registers = [...reader.bytes(registerCells * 2)].filter((_, i) => i % 2 === 1);
  const step = registers[1] < registers[0] ? -1 : 1;
  if (registers.some((register, i) => register !== registers[0] + i * step)) return undefined;
  return { low: Math.min(...registers), high: Math.max(...registers), reversed: step < 0 };
}
