/** What a ray knows of the way that it came. */
@unmanaged
export class Path {
  depth: i32 = 0;
  /** The share of this ray's light that reaches the pixel. */
  weight: f32 = 0;
  /** The share that it keeps of the ray that left the first hit. */
  vigour: f32 = 0;
  length: f64 = 0;
  /** It has only passed through things, so it sees the backdrop, not the light of the surroundings. */
  isSeeingThrough: bool = false;
  /** Of the last surface that it met. */
  isUnlit: bool = false;
}
