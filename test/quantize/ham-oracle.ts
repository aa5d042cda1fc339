// The exact least squared error of a HAM6 line, by dynamic programming over all 4096 held colours.

const COLORS = 4096;
/** A colour with one of its three levels cleared names all the colours that one modify connects. */
const OTHER_LEVELS = [0x0ff, 0xf0f, 0xff0];

export function leastHam6Error(line: Uint8Array, palette: Uint8Array): number {
  const registers = Array.from(
    { length: 16 },
    (_, i) => ((palette[i * 3] / 17) << 8) | ((palette[i * 3 + 1] / 17) << 4) | (palette[i * 3 + 2] / 17),
  );
  const costs = new Float64Array(COLORS).fill(Infinity);
  costs[registers[0]] = 0;
  for (let i = 0; i < line.length; i += 3) {
    const least = Math.min(...costs);
    const leastHolding = OTHER_LEVELS.map((mask) => {
      const table = new Float64Array(COLORS).fill(Infinity);
      for (let color = 0; color < COLORS; color++)
        table[color & mask] = Math.min(table[color & mask], costs[color]);
      return table;
    });
    for (let color = 0; color < COLORS; color++) {
      const before = registers.includes(color)
        ? least
        : Math.min(...OTHER_LEVELS.map((mask, channel) => leastHolding[channel][color & mask]));
      const red = (color >> 8) * 17 - line[i];
      const green = ((color >> 4) & 15) * 17 - line[i + 1];
      const blue = (color & 15) * 17 - line[i + 2];
      costs[color] = before + red ** 2 + green ** 2 + blue ** 2;
    }
  }
  return Math.min(...costs);
}
