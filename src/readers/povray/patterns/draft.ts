import type { Parser } from '../language/parser';

export type PatternsDraft = Record<string, never>;

export function startPatterns(_parser: Parser): PatternsDraft {
  return {};
}
