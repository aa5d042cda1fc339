import type { Edition } from './edition';

export const cameraRules = ({ version, isOriginal }: Edition) => ({
  /** Each item acts at once, and a second camera edits the first. */
  cameraItemsActInOrder: version < 3.5,
  /** The shift of a `matrix` or `transform` is added to direction, right and up too. */
  shiftsCameraVectors: isOriginal,
  /** Curved pictures are sized by the angle and the shape of the frame, with right, up and direction as unit vectors. */
  curvesUseUnitVectors: !isOriginal,
  blursOnlyPerspective: isOriginal,
  blurVariance: isOriginal ? 1 / 128 : 1 / 10000,
});
