import type { Parser } from '../language/parser';

export type MaterialsDraft = Record<string, never>;

export function startMaterials(_parser: Parser): MaterialsDraft {
  return {};
}
