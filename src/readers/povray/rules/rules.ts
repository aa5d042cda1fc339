// The table of everything that differs between versions. No other file asks which version a scene has.
import { MODERN_STYLE, type PatternStyle } from '../../../scene/layered/patterned';
import type { TransportRules } from '../../../scene/layered/shading';
import type { NoiseGenerator } from '../../../scene/layered/turbulence';
import type { Rgb } from '../../../scene/vector';

/** What a rule may depend on. */
interface Edition {
  /** The scene is drawn as POV-Ray 3.0 drew it. Otherwise as 3.7 does, under `version`. */
  isOriginal: boolean;
  /** The current `#version`. An include may raise it above 3.0 even in an original scene. */
  version: number;
}

const ORIGINAL_STYLE: PatternStyle = {
  generator: 1,
  waveCount: 10,
  // Where the draws that shuffle the noise lattice end.
  waveSeed: -975474688,
  edgeMargin: 0.001,
  sineSteps: 1000,
  mirrorsGradients: true,
  scatter: 'congruential',
  turnsBumps: false,
  flipsAlongRepeats: false,
  centresPixels: false,
};

const ORIGINAL_BEAM = { radius: 0.35, falloff: 0.35, tightness: 10 };

export const rulesOf = ({ version, isOriginal }: Edition) => ({
  // The language
  hasOperators: version >= 1.5,
  /** The keywords of later versions may be declared as names. */
  keywordVersion: version,
  /** Today's includes need their keywords, though an old scene has taken some for names. */
  keywordsHideNames: isOriginal && version >= 3.5,
  ignoresSemicolons: isOriginal && version < 3.1,
  /** Only messages know `\n` and the like. */
  stringsKeepEscapes: isOriginal && version < 3.1,
  /** What the standard includes have lost since 3.0 is put back. */
  restoresIncludes: isOriginal,
  /** As in `color alpha 0.5 Green`, where the name replaces all that came before. */
  namesFollowChannels: version < 3.1,
  logIsNatural: version < 3.5,
  /** `image_width`, `frame_number` and the like. */
  hasRenderIdentifiers: !isOriginal,

  // Objects
  /** `no_shadow` and the like count on a member of an intersection or a difference. */
  operandsCanHide: isOriginal,

  // Curved shapes and text
  /** What stands for a height field's full height in `water_level`. */
  fullWaterLevel: version < 2 ? 256 : 1,
  kernsInPlace: isOriginal,
  /** Characters from 128 to 255 are looked up in a font's Macintosh table, if it has one. */
  textIsMacintosh: isOriginal,

  // Patterns
  patternStyle: isOriginal ? ORIGINAL_STYLE : MODERN_STYLE,
  noiseGenerator: (isOriginal || version < 3.5 ? 1 : 2) as NoiseGenerator,
  /** A picture that states no gamma is sRGB, and not in the scene's own gamma. */
  picturesAreSrgb: !isOriginal && version >= 3.7,
  /** `filter all` and `transmit all` act on pictures that have no palette, and a GIF's clear colour is clear. */
  clearsAnyPicture: !isOriginal,
  /** A vector or number may come before a picture's type, to say how it is laid. */
  obeysPictureOrientation: isOriginal,

  // Materials
  /** The items of pigments, normals and finishes may stand straight in a texture. */
  texturesTakeBareItems: version < 3,
  /** Layers that are stacked now tint those below, whatever the scene's own rule. */
  stacksTint: version > 3,
  upperLayersLoseFilter: version <= 3.1,
  /** Each texture has its own optics, which bend rays only if it says `refraction`. */
  texturesHoldOptics: isOriginal,
  /** What `caustics` in a finish is multiplied by, to give a power. */
  finishCausticScale: isOriginal ? 45 : 1,
  /** Surfaces whose normals are bumped or smoothed are lit from both sides. */
  bentNormalsAreLitFromBehind: isOriginal,

  // Light and gamma
  transport: {
    layersTint: !isOriginal,
    weighsFilter: isOriginal || version < 3.7,
    straightRaysAreFree: !isOriginal,
    bendsInOverlaps: isOriginal,
    tintsTrappedRays: isOriginal,
    bumpsFacingNormal: !isOriginal,
    filmMultiplies: !isOriginal,
  } satisfies TransportRules,
  nearestHit: isOriginal ? 1e-6 : 1e-4,
  wavelengths: (isOriginal ? [0.25, 0.18, 0.14] : [0.7, 0.52, 0.48]) as Rgb,
  spotDefaults: isOriginal ? ORIGINAL_BEAM : { radius: 30, falloff: 45, tightness: 0 },
  cylinderDefaults: isOriginal ? ORIGINAL_BEAM : { radius: 0.75, falloff: 1, tightness: 0 },
  /** A cylinder light's rays are parallel, and it fades between its radius and its falloff, not within its radius. */
  cylindersAreParallel: !isOriginal,
  /** Where a spot's falloff is less than its radius, it ends at the falloff. */
  falloffEndsSpot: isOriginal,
  /** `assumed_gamma` is matched to a monitor of this gamma. Without one, the picture is encoded as sRGB. */
  displayGamma: isOriginal ? 2.2 : undefined,
  unstatedGamma: !isOriginal && version >= 3.7 ? 1 : undefined,
  lastGammaCounts: isOriginal,
  backgroundTransmitDarkens: !isOriginal && version >= 3.7,
  /** Radiosity takes more than a block to switch it on, and then it multiplies the ambient light. */
  radiosityFeedsAmbient: isOriginal,
  radiosityEndsAmbient: !isOriginal && version >= 3.7,
  radiosityDefaults: isOriginal
    ? { count: 100, errorBound: 0.4, greyness: 0.5, bounces: 1 }
    : { count: 35, errorBound: 1.8, greyness: 0, bounces: 2 },

  // Air
  skyDistance: isOriginal ? 1e7 : 2e10,
  skyKeepsFilterApart: version < 3.7,
  airDimsFilteredLight: isOriginal,
  mediaAreSampledAdaptively: version >= 3.5,

  // Cameras
  /** Each item acts at once, and a second camera edits the first. */
  cameraItemsActInOrder: version < 3.5,
  /** The shift of a `matrix` or `transform` is added to direction, right and up too. */
  shiftsCameraVectors: isOriginal,
  /** Curved pictures are sized by the angle and the shape of the frame, with right, up and direction as unit vectors. */
  curvesUseUnitVectors: !isOriginal,
  blursOnlyPerspective: isOriginal,
  blurVariance: isOriginal ? 1 / 128 : 1 / 10000,
});

export type Rules = ReturnType<typeof rulesOf>;
