// The Amiga's pixels of 140, 70 and 35 ns, from its Hardware Reference Manual.

export interface Resolution {
  /** How many pixels take the place of one in lores. */
  density: number;
  /** The oldest chips that have it, and the most planes that they fetch. */
  chipset: 'ocs' | 'ecs';
  planes: number;
  /** Its bits in a mode id of graphics.library, which an ILBM stores, and in the register BPLCON0. */
  modeIdBits: number;
  controlBits: number;
  /** The colour clock at which a standard line's fetch starts, when it is 16 bits wide. */
  fetchStart: number;
  /** The FMODE with which AGA times it as lores is. */
  wideFetchMode: number;
}

export type AmigaResolution = 'lores' | 'hires' | 'superhires';

/** Coarsest first. */
export const RESOLUTIONS: Readonly<Record<AmigaResolution, Resolution>> = {
  lores: {
    density: 1,
    chipset: 'ocs',
    planes: 6,
    modeIdBits: 0,
    controlBits: 0,
    fetchStart: 0x38,
    wideFetchMode: 0,
  },
  hires: {
    density: 2,
    chipset: 'ocs',
    planes: 4,
    modeIdBits: 0x8000,
    controlBits: 0x8000,
    fetchStart: 0x3c,
    wideFetchMode: 1,
  },
  superhires: {
    density: 4,
    chipset: 'ecs',
    planes: 2,
    modeIdBits: 0x8020,
    controlBits: 0x40,
    fetchStart: 0x3e,
    wideFetchMode: 3,
  },
};

export const RESOLUTION_NAMES = Object.keys(RESOLUTIONS) as readonly AmigaResolution[];
