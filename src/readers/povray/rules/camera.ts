import type { Edition } from './edition';

export const cameraRules = (_edition: Edition) => ({});
