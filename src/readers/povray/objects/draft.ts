import type { Parser } from '../language/parser';

export type ObjectsDraft = Record<string, never>;

export function startObjects(_parser: Parser): ObjectsDraft {
  return {};
}
