import { checkPictureSize, type Size } from '../picture/framebuffer';
import { LimitError } from '../runtime/errors';
import { needHeap } from '../runtime/heap';
import { type Bounds, hullOf, NOWHERE, transformBounds } from '../scene/bounds';
import type { Camera } from '../scene/camera';
import type { Lamp } from '../scene/layered/lamp';
import { DEFAULT_LAYERED_SHADING } from '../scene/layered/shading';
import { type Matrix, mat4, productOf } from '../scene/matrix';
import type { Scene } from '../scene/scene';
import { HiddenFrom, type Instance, type Shape } from '../scene/shape';
import { boundsOfShapes } from '../scene/shape-bounds';
import { add, BLACK, grey, scale, subtract, unit, WHITE } from '../scene/vector';
import type { Finishing } from './attributes';
import { type CameraOptions, cameraOf, middleOf } from './camera';
import * as check from './check';
import { chartedShapes } from './facet-charts';
import { type LightOptions, lampAt, lampOf } from './lights';
import { DEFAULT_COLOR, facetStyleOf, type KnownTextures, materialOf, type Surroundings } from './material';
import { type Geometry, Group, NO_ATTRIBUTES, type Part, type Parts, type Patch, partsIn } from './parts';

export interface SceneOptions {
  camera?: CameraOptions;
  /** Default: a white one over the camera's left shoulder, unless a patch is a light source. */
  lights?: readonly LightOptions[];
  /** The light that comes from everywhere. Default: half grey. */
  ambient?: check.Color;
  /** Default: black. */
  background?: check.Color;
  /** In square pixels. Default: 640×480. */
  size?: Size;
}

/** A patch where it lies in the world, with all that it has inherited. */
interface Placed {
  geometry: Geometry;
  worldFromObject: Matrix;
  worldFromTextures: Matrix;
  attributes: Finishing;
}

const MAX_PATCHES = 1_000_000;
/** Each has a material of its own. */
const PATCH_BYTES = 2000;

const pictureSize: check.Check<Size> = (name, value) => {
  const { width, height } = (value ?? {}) as Size;
  const size = {
    width: check.whole(1)(`${name}.width`, width),
    height: check.whole(1)(`${name}.height`, height),
  };
  checkPictureSize(size);
  return size;
};

const CHECKS = {
  camera: (_: string, camera: unknown) => camera as CameraOptions,
  lights: check.listOf(lampOf),
  ambient: check.color,
  background: check.color,
  size: pictureSize,
};

/** Puts a model before a camera and lights. z is up, and the axes are right-handed. */
export function buildScene(model: Parts, options: SceneOptions = {}): Scene {
  const given = check.options('buildScene', options, CHECKS);
  const { ambient = grey(0.5), background = BLACK, size = { width: 640, height: 480 } } = given;
  const patches = placedPatches(partsIn('buildScene', model));
  needHeap('the model', patches.length * PATCH_BYTES);
  const bounds = (): Bounds => patches.reduce((hull, placed) => hullOf(hull, boundsOf(placed)), NOWHERE);
  const { camera, focusDistance } = cameraOf(given.camera ?? {}, size, bounds);
  const shared = { ambient, focusDistance, textures: new Map() };
  const glowing = patches.flatMap(lampsOf);
  const { lights = glowing.length > 0 ? [] : [shoulderLamp(camera, focusDistance)] } = given;
  return {
    size,
    camera,
    shapes: patches.map((placed, body) => instanceOf(placed, body, shared)),
    lights: [...lights, ...glowing],
    ambientLight: ambient,
    background,
    shading: DEFAULT_LAYERED_SHADING,
    sampling: { kind: 'edges', contrast: 0.1 },
    isWound: true,
  };
}

/** Groups are dissolved, so they may be nested to any depth. */
function placedPatches(parts: readonly Part[]): Placed[] {
  const identity = mat4.identity([]);
  const world = { worldFromObject: identity, worldFromTextures: identity, attributes: NO_ATTRIBUTES };
  const waiting = parts.map((part): [Part, Omit<Placed, 'geometry'>] => [part, world]).reverse();
  const patches: Placed[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [part, outer] = next;
    const worldFromObject = productOf(outer.worldFromObject, part.matrix);
    const worldFromTextures = part.attributes.texture ? worldFromObject : outer.worldFromTextures;
    const place = {
      worldFromObject,
      worldFromTextures,
      attributes: inherited(outer.attributes, part.attributes),
    };
    if (part instanceof Group) for (const member of part.members.toReversed()) waiting.push([member, place]);
    else patches.push({ ...place, geometry: (part as Patch).geometry });
    needHeap('the model', PATCH_BYTES);
    if (patches.length > MAX_PATCHES)
      throw new LimitError(`the model is past the limit of ${MAX_PATCHES} patches`);
  }
  return patches.filter(({ geometry }) => geometry.shapes.length > 0);
}

/** Makes no new object where it need not, so that copies go on sharing one, and with it their texture. */
function inherited(outer: Finishing, own: Finishing): Finishing {
  if (own === NO_ATTRIBUTES) return outer;
  return outer === NO_ATTRIBUTES ? own : { ...outer, ...own };
}

function boundsOf({ geometry, worldFromObject }: Placed): Bounds {
  return transformBounds(worldFromObject, boundsOfShapes(geometry.shapes));
}

function lampsOf(placed: Placed): Lamp[] {
  const { lightSource, color = DEFAULT_COLOR } = placed.attributes;
  return lightSource ? [lampAt(middleOf(boundsOf(placed)), scale(color, lightSource))] : [];
}

function shoulderLamp({ position, right, up }: Camera, distance: number): Lamp {
  return lampAt(add(position, scale(subtract(unit(up), unit(right)), distance / 2)), WHITE);
}

const twoSidedLists = new WeakMap<readonly Shape[], Shape[]>();

function withBothSides(shapes: readonly Shape[]): Shape[] {
  const list = twoSidedLists.get(shapes) ?? shapes.map((shape) => ({ ...shape, sides: 'both' as const }));
  twoSidedLists.set(shapes, list);
  return list;
}

function instanceOf(
  placed: Placed,
  body: number,
  shared: Surroundings & { textures: KnownTextures },
): Instance {
  const { geometry, worldFromObject, worldFromTextures, attributes } = placed;
  const { texture = [], twoSided = geometry.isOpen, lightSource } = attributes;
  const isCharted = texture.some(({ coating }) => 'pigment' in coating && coating.isOnEachFacet);
  const shapes = isCharted ? chartedShapes(geometry) : geometry.shapes;
  return {
    kind: 'instance',
    shapes: twoSided ? withBothSides(shapes) : shapes,
    worldFromObject,
    material: materialOf(attributes, worldFromTextures, body, shared.textures),
    facetStyle: facetStyleOf(attributes, shared),
    hiddenFrom: lightSource ? HiddenFrom.Shadows | HiddenFrom.Bounces : undefined,
  };
}
