/** The tables of Perlin's lattice noise. Programs differ only in these. */
export interface NoiseLattice {
  /** The numbers 0 to 4095, shuffled. */
  shuffle: ArrayLike<number>;
  /** 267 numbers from −1 to 1. */
  gradients: ArrayLike<number>;
  /** A whole number, added to each coordinate. */
  offset: number;
}

/** The sum of `gain^i · noise(lacunarity^i · p)` for `i` below `octaves`. It is signed. */
export interface FractalNoise {
  lattice: NoiseLattice;
  octaves: number;
  gain: number;
  lacunarity: number;
}

export const LATTICE_PERIOD = 4096;
const GRADIENT_COUNT = 267;

/** The CRC-16/ARC of three copies of each multiple of 0.12345, which is where a lattice's gradients come from. */
export function gradientChecksums(isLittleEndian: boolean): Float64Array {
  const bytes = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  return Float64Array.from({ length: GRADIENT_COUNT }, (_, i) => {
    bytes.setFloat64(0, i * 0.12345, isLittleEndian);
    let crc = 0;
    for (let at = 0; at < 3 * bytes.byteLength; at++) {
      crc ^= bytes.getUint8(at % bytes.byteLength);
      for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xa001 : 0);
    }
    return crc;
  });
}
