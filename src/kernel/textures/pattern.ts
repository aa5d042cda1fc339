import { create } from '../memory/arena';

export enum PatternKind {
  Checker,
  Brick,
  Height,
  Snow,
  WaveNoise,
  Veins,
}

/** What every pattern starts with. Each kind adds `valueAt`, nominally from 0 to 1. */
@unmanaged
export class Pattern {
  kind: PatternKind = PatternKind.Checker;
}

export function createPattern<T extends Pattern>(kind: PatternKind): T {
  const pattern = create<T>();
  pattern.kind = kind;
  return pattern;
}
