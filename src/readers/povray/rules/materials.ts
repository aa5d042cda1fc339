import type { Edition } from './edition';

export const materialRules = (_edition: Edition) => ({});
