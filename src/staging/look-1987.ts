// A chequered floor and plastic, as ray tracers of 1987 drew everything.
import { DEFAULT_PHYSICAL_MATERIAL, type PhysicalMaterial } from '../scene/physical-material';
import type { Mesh } from '../scene/shape';
import { add, grey, scale, type Vec3 } from '../scene/vector';
import { rangeAlong } from './extent';
import { upVector } from './framing';

const SQUARES_PER_MODEL = 3;
/** The floor reaches this many pairs of squares each way. */
const FLOOR_REACH = 400;
const PLASTIC_ROUGHNESS = 0.28;

const [LIGHT, DARK] = [
  [235, 235, 225, 255],
  [170, 25, 25, 255],
];

const FLOOR: PhysicalMaterial = {
  ...DEFAULT_PHYSICAL_MATERIAL,
  roughness: 0,
  specular: grey(0.08),
  textures: {
    baseColor: {
      picture: { width: 2, height: 2, rgba: Uint8Array.from([LIGHT, DARK, DARK, LIGHT].flat()) },
      isPixelated: true,
    },
  },
};

/** Just under the lowest of the points. */
export function chequeredFloor(points: readonly Vec3[], upAxis: 'y' | 'z'): Mesh {
  const axes: Vec3[] = [[1, 0, 0], upAxis === 'y' ? [0, 0, -1] : [0, 1, 0], upVector(upAxis)];
  const [across, along, up] = axes.map((axis) => rangeAlong(points, axis));
  const size = Math.max(...[across, along, up].map(({ min, max }) => max - min));
  const uvs = [-1, -1, 1, -1, 1, 1, -1, 1].map((side) => side * FLOOR_REACH);
  const period = (2 * size) / SQUARES_PER_MODEL;
  const positions = [0, 2, 4, 6].flatMap((i) => {
    const place = [
      (across.min + across.max) / 2 + uvs[i] * period,
      (along.min + along.max) / 2 + uvs[i + 1] * period,
      up.min - size / 1000,
    ];
    return axes.reduce((sum, axis, index) => add(sum, scale(axis, place[index])), [0, 0, 0]);
  });
  return {
    kind: 'mesh',
    material: FLOOR,
    sides: 'front',
    positions,
    uvSets: [uvs],
    indices: [0, 1, 2, 0, 2, 3],
  };
}

/** Polished metal becomes a mirror, glass stays glass, and all else becomes shiny plastic. */
export function inPlastic(material: PhysicalMaterial): PhysicalMaterial {
  const { metallicRoughness, specularGlossiness, occlusion, ...textures } = material.textures;
  const isMirror = !metallicRoughness && material.metallic > 0.5 && material.roughness < 0.4;
  const roughness = isMirror || material.transmission > 0 ? 0 : PLASTIC_ROUGHNESS;
  return { ...material, textures, roughness, metallic: isMirror ? 1 : 0, specular: undefined };
}
