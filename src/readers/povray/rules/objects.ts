import type { Edition } from './edition';

export const objectRules = (edition: Edition) => ({
  /** `no_shadow` and the like count on a member of an intersection or a difference. */
  operandsCanHide: edition.isOriginal,
});
