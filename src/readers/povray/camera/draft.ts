import type { Parser } from '../language/parser';

export type CameraDraft = Record<string, never>;

export function startCamera(_parser: Parser): CameraDraft {
  return {};
}
