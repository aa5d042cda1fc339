import type { Edition } from './edition';

export const lightingRules = (_edition: Edition) => ({});
