/** No name can be one of these. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `ambient aperture applysurf area atmosphere background blob blotch body box bump checker cloud component cone
  contrast crop cursurf cutoff cylinder cylindrical defend define difference diffuse directional disc end extended
  extinct eyep eyesep fbm fbmbump filter focaldist fog fogdeck fov framelength frames gauss gloss grid heightfield
  image index intersect jitter light list lookp map marble maxdepth mist mount name nojitter noshadow object outfile
  planar plane point poly polygon print quiet range reflect reflective report resolution rotate sample scale screen
  shadowtransp shutter sky smooth specpow specular sphere spherical spot starttime stripe surface textsurf texture
  tile torus transform translate translu translucency transp transparent triangle triangleuv union up uv verbose
  window windy wood`.split(/\s+/),
);
