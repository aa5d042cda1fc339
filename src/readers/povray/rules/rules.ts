// The table of everything that differs between versions. No other file asks which version a scene has.
import { airRules } from './air';
import { cameraRules } from './camera';
import type { Edition } from './edition';
import { freeFormRules } from './free-form';
import { functionRules } from './functions';
import { lightingRules } from './lighting';
import { materialRules } from './materials';
import { objectRules } from './objects';
import { patternRules } from './patterns';

export const rulesOf = (edition: Edition) => ({
  hasOperators: edition.version >= 1.5,
  logIsNatural: edition.version < 3.5,
  /** `image_width`, `frame_number` and the like. */
  hasRenderIdentifiers: !edition.isOriginal,
  ...objectRules(edition),
  ...freeFormRules(edition),
  ...functionRules(edition),
  ...patternRules(edition),
  ...materialRules(edition),
  ...lightingRules(edition),
  ...airRules(edition),
  ...cameraRules(edition),
});

export type Rules = ReturnType<typeof rulesOf>;
