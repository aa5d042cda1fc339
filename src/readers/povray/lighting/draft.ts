import type { Parser } from '../language/parser';

export type LightingDraft = Record<string, never>;

export function startLighting(_parser: Parser): LightingDraft {
  return {};
}
