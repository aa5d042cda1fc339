import type { Edition } from './edition';

export const functionRules = (_edition: Edition) => ({});
