import type { Edition } from './edition';

export const freeFormRules = (_edition: Edition) => ({});
