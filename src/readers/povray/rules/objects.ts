import type { Edition } from './edition';

export const objectRules = (_edition: Edition) => ({});
