// Tiny scenes that run the code which most scenes of their shading model spend their time in.
import { aimCamera } from '../scene/camera';
import { DEFAULT_FINISH } from '../scene/layered/finish';
import type { LayeredMaterial } from '../scene/layered/material';
import { BLANK } from '../scene/layered/patterned';
import { type Pigment, plainPigment } from '../scene/layered/pigment';
import { DEFAULT_LAYERED_SHADING } from '../scene/layered/shading';
import { CALM } from '../scene/layered/turbulence';
import { DEFAULT_MATERIAL } from '../scene/material';
import type { Scene } from '../scene/scene';
import type { Shape } from '../scene/shape';
import { BLACK, grey, WHITE } from '../scene/vector';

const MIRROR = { ...DEFAULT_MATERIAL, reflection: 0.5, highlight: 0.5 };

/** Inside a mirror ball, so that every ray runs through the searches and the shading several times. */
const WHITTED: Scene = {
  size: { width: 32, height: 48 },
  camera: aimCamera([0, 0, 0], [0, 0, 1], [0, 1, 0], { width: 1, height: 1 }),
  shapes: [{ kind: 'sphere', material: MIRROR, center: [0, 0, 0.5], radius: 1 }],
  lights: [{ kind: 'point', color: WHITE, position: [0, 0.5, 0.5] }],
  ambientLight: BLACK,
  background: BLACK,
  shading: { model: 'whitted', maxDepth: 2, cutoff: 0 },
  sampling: { kind: 'fixed', count: 1 },
};

const SHINY = {
  ...DEFAULT_FINISH,
  phong: 1,
  specular: 1,
  reflection: { ...DEFAULT_FINISH.reflection, least: grey(0.5), most: grey(0.5) },
};
const CLOUDS: Pigment = {
  ...BLANK,
  pattern: { type: 'bozo' },
  turbulence: { ...CALM, amount: [1, 1, 1], octaves: 2 },
  map: [0, 1].map((at) => ({ at, entry: plainPigment([at, 1, 1, 0, 0]) })),
};

function shiny(pigment: Pigment): LayeredMaterial {
  return {
    kind: 'layered',
    texture: { value: { layers: [{ pigment, finish: SHINY, halos: [] }] } },
    body: 0,
  };
}

const BLOCK: Shape = { kind: 'box', min: [-0.5, -0.5, 0.7], max: [0, 0.5, 1] };
const ROD: Shape = {
  kind: 'cone',
  base: [0.3, -1, 1],
  apex: [0.3, 1, 1],
  baseRadius: 0.2,
  apexRadius: 0.2,
  isCapped: true,
};

const LAYERED: Scene = {
  ...WHITTED,
  size: { width: 32, height: 64 },
  shapes: [
    { kind: 'sphere', material: shiny(CLOUDS), center: [0, 0, 0.5], radius: 1 },
    {
      kind: 'instance',
      shapes: [
        BLOCK,
        { kind: 'combination', operation: 'difference', hasOwnInsides: true, operands: [[ROD], [BLOCK]] },
      ],
      worldFromObject: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
      material: shiny(plainPigment([1, 1, 1, 0, 0])),
    },
  ],
  lights: [
    { kind: 'lamp', color: WHITE, position: [0, 0.5, 0.5], target: BLACK, scatters: false, isDimmed: false },
  ],
  shading: {
    ...DEFAULT_LAYERED_SHADING,
    maxDepth: 2,
    toneCurve: { power: 1, isSrgb: true, followsAveraging: true },
  },
};

export const EXERCISES = { whitted: WHITTED, layered: LAYERED };
