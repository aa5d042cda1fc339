import type { Edition } from './edition';

export const airRules = (_edition: Edition) => ({});
