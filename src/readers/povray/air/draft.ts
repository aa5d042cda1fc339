import type { Parser } from '../language/parser';

export type AirDraft = Record<string, never>;

export function startAir(_parser: Parser): AirDraft {
  return {};
}
