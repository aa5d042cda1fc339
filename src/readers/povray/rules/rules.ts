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
  /** The keywords of later versions may be declared as names. */
  keywordVersion: edition.version,
  /** Today's includes need their keywords, though an old scene has taken some for names. */
  keywordsHideNames: edition.isOriginal && edition.version >= 3.5,
  ignoresSemicolons: edition.isOriginal && edition.version < 3.1,
  /** Only messages know `\n` and the like. */
  stringsKeepEscapes: edition.isOriginal && edition.version < 3.1,
  /** What the standard includes have lost since 3.0 is put back. */
  restoresIncludes: edition.isOriginal,
  /** As in `color alpha 0.5 Green`, where the name replaces all that came before. */
  namesFollowChannels: edition.version < 3.1,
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
