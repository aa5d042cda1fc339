import type { Edition } from './edition';

export const patternRules = (_edition: Edition) => ({});
