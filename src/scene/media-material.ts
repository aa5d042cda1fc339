import { BLACK, grey, type Rgb, WHITE } from './vector';

/** A Phong surface that may bound a medium. */
export interface MediaMaterial {
  kind: 'media';
  ambient: Rgb;
  diffuse: Rgb;
  /** Colours highlights and reflections. */
  specular: Rgb;
  /** The power of the highlight's cosine; 0 for no highlight. */
  shininess: number;
  reflection: number;
  transparency: number;
  /** Colours what passes through. */
  body: Rgb;
  /** The share of light that is left after each unit of the medium. */
  clarity: number;
  refractiveIndex: number;
  /** Above 0, a light behind the surface shows through it, and scales the colour so far by this. */
  translucency: number;
  backDiffuse: Rgb;
  backShininess: number;
  /** No shadows fall on it. */
  isUnshadowed: boolean;
}

/** White plastic. */
export const DEFAULT_MEDIA_MATERIAL: MediaMaterial = {
  kind: 'media',
  ambient: grey(0.1),
  diffuse: grey(0.6),
  specular: grey(0.5),
  shininess: 12,
  reflection: 0,
  transparency: 0,
  body: WHITE,
  clarity: 1,
  refractiveIndex: 1,
  translucency: 0,
  backDiffuse: BLACK,
  backShininess: 12,
  isUnshadowed: false,
};
