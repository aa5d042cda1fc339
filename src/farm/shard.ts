// How a job is shared out. The work is dealt round like cards, so that every shard gets some of what is slow.
import type { LineRange } from '../picture/line-range';

/** Number `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** The tracer's tiles are this high, and it looks at the lines beside each. So thinner strips cost more. */
const STRIP_LINES = 16;

export function framesOfShard(frameCount: number, { index, count }: Shard): number[] {
  return Array.from({ length: Math.ceil((frameCount - index + 1) / count) }, (_, i) => index - 1 + i * count);
}

/** No shard has more than one line more than another. */
export function linesOfShard({ first, end }: LineRange, shard: Shard): LineRange[] {
  const lines = end - first;
  const strips = shard.count * Math.ceil(lines / (shard.count * STRIP_LINES));
  const startOf = (strip: number): number =>
    first + strip * Math.floor(lines / strips) + Math.min(strip, lines % strips);
  return framesOfShard(strips, shard)
    .map((strip) => ({ first: startOf(strip), end: startOf(strip + 1) }))
    .filter((strip) => strip.end > strip.first);
}

/** The name of a shard's part, where `stem` is the whole's without its extension. */
export function shardName(stem: string, index: number | string, count: number): string {
  return `${stem}.${index}-of-${count}.part`;
}

export function withoutShard(path: string): string {
  return path.replace(/\.\d+-of-\d+(?=\.part$)/, '');
}
