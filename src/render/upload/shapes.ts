import { Faces, Hiding, InsideRule, Nesting } from '../../kernel/shared/kinds';
import { LimitError, type Notify } from '../../runtime/errors';
import { EVERYWHERE } from '../../scene/bounds';
import { DEFAULT_LAYERED_MATERIAL } from '../../scene/layered/material';
import { DEFAULT_MATERIAL } from '../../scene/material';
import { DEFAULT_MEDIA_MATERIAL } from '../../scene/media-material';
import { DEFAULT_PHYSICAL_MATERIAL } from '../../scene/physical-material';
import type { Shading } from '../../scene/scene';
import {
  type Instance,
  MAX_PRIMITIVES,
  primitiveCount,
  type Shape,
  type ShapeBase,
  type Sides,
} from '../../scene/shape';
import { type Combination, rolesIn, type Solid } from '../../scene/solids';
import type { Tracer } from '../tracer';
import { faultOf } from './check-shape';
import { MaterialUploader } from './materials';
import { placementNumbers } from './placements';
import { addPrimitive } from './primitives';
import { RetouchUploader } from './retouches';

const FACES: Record<Sides, Faces> = { both: Faces.Both, front: Faces.Front, back: Faces.Back };
const DEFAULT_MATERIALS = {
  whitted: DEFAULT_MATERIAL,
  distributed: DEFAULT_MATERIAL,
  physical: DEFAULT_PHYSICAL_MATERIAL,
  media: DEFAULT_MEDIA_MATERIAL,
  layered: DEFAULT_LAYERED_MATERIAL,
};
const INHERITED = 0;

interface ShapeSettings {
  /** Shows both sides of every shape. */
  twoSided?: boolean;
  /** Says which kind of material the shapes have. Default: Whitted's. */
  model?: Shading['model'];
}

/** Builds the shapes and their trees in the kernel. */
export function uploadShapes(
  tracer: Tracer,
  shapes: readonly Shape[],
  settings: ShapeSettings,
  notify?: Notify,
): void {
  const uploader = tracer.once(ShapeUploader, () => new ShapeUploader(tracer, settings));
  tracer.api.setShapes(uploader.group(shapes, 0).address);
  for (const fault of uploader.faults) notify?.(fault);
  uploader.faults.clear();
}

/** The address of a group of shapes with no materials, which only mark out a region. Each list is built once. */
export function uploadGroup(tracer: Tracer, shapes: readonly Shape[]): number {
  return tracer.once(uploadGroup, () => new ShapeUploader(tracer, {})).group(shapes, 1).address;
}

interface Group {
  address: number;
  /** How many compound shapes lie within each other in it. */
  nesting: number;
  /** The most members that it can have. */
  capacity: number;
}

function enclosureOf(shapes: readonly Shape[]): Solid {
  return { kind: 'solid', shapes, insideToward: 'ray' };
}

function checkNesting(levels: number): void {
  if (levels > Nesting.Limit)
    throw new LimitError(`objects are nested past the limit of ${Nesting.Limit} levels`);
}

class ShapeUploader {
  /** What the user should know of the shapes that have been built. */
  readonly faults = new Set<string>();
  private readonly groups = new Map<readonly Shape[], Group>();
  private readonly materials: MaterialUploader;
  private readonly retouches: RetouchUploader;
  private primitives = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly settings: ShapeSettings,
  ) {
    this.materials = new MaterialUploader(tracer, settings.model ?? 'whitted');
    this.retouches = new RetouchUploader(tracer, this.materials);
  }

  /** Each list of shapes is built once, however many instances show it. */
  group(shapes: readonly Shape[], level: number): Group {
    const known = this.groups.get(shapes);
    const group = known ?? this.build(shapes, level);
    checkNesting(level + group.nesting);
    if (!known) this.groups.set(shapes, group);
    return group;
  }

  private build(shapes: readonly Shape[], level: number): Group {
    checkNesting(level);
    let nesting = 0;
    // As a loop here, a long list has the rest of this function optimised before it has ever run, again and again.
    const capacity = shapes.reduce((sum, shape) => sum + primitiveCount(shape), 0);
    this.primitives += capacity;
    if (this.primitives > MAX_PRIMITIVES)
      throw new LimitError(`the scene is past the limit of ${MAX_PRIMITIVES} shapes`);

    const lastResort = level > 0 ? undefined : DEFAULT_MATERIALS[this.settings.model ?? 'whitted'];
    this.tracer.api.beginGroup(capacity);
    for (const shape of shapes) {
      const material = shape.material ?? lastResort;
      const address = material ? this.materials.material(material) : INHERITED;
      nesting = Math.max(nesting, this.add(shape, address, level));
      this.tracer.onShape?.(shapes, shape);
    }
    return { address: this.tracer.api.endGroup(), nesting, capacity };
  }

  /** Returns how many compound shapes lie within each other in it. */
  private add(shape: Shape, material: number, level: number): number {
    const fault = faultOf(shape);
    if (fault) this.faults.add(`a shape (${shape.kind}) has ${fault}, and may be missing from the picture`);
    const sides = this.settings.twoSided ? undefined : (shape as ShapeBase).sides;
    const faces = FACES[sides ?? 'both'] | ((shape.hiddenFrom ?? 0) << Hiding.Shift);
    if (shape.kind === 'instance') return this.addInstance(shape, material, faces, level);
    if (shape.kind === 'solid') return this.addSolid(shape, material, faces, level);
    if (shape.kind === 'combination') return this.addCombination(shape, material, faces, level);
    addPrimitive(this.tracer, this.materials, shape, material, faces);
    return 0;
  }

  private addSolid({ shapes, insideToward }: Solid, material: number, faces: Faces, level: number): number {
    const { address, nesting } = this.group(shapes, level + 1);
    if (typeof insideToward === 'object')
      this.tracer.api.addSolid(material, faces, address, InsideRule.Crossings, ...insideToward);
    else {
      const rule = insideToward ? InsideRule.NextExit : InsideRule.Members;
      this.tracer.api.addSolid(material, faces, address, rule, 0, 1, 0);
    }
    return nesting + 1;
  }

  private addCombination(combination: Combination, material: number, faces: Faces, level: number): number {
    const { operation, hasOwnInsides, clips = [], gates = [], bounds = EVERYWHERE } = combination;
    const { kept, cut } = rolesIn(combination);
    const within = kept
      .concat(clips, gates)
      .map((shapes) =>
        hasOwnInsides ? this.group(shapes, level + 1) : this.build([enclosureOf(shapes)], level + 1),
      );
    const without = this.build(hasOwnInsides ? cut.flat() : cut.map(enclosureOf), level + 1);
    const [corners, groups] = this.tracer.stageIndexed(
      [...bounds.min, ...bounds.max],
      within.map(({ address }) => address),
    );
    const isUnion = operation === 'union';
    this.tracer.api.addCombination(
      material,
      faces,
      groups,
      kept.length + clips.length,
      kept.length,
      gates.length,
      without.address,
      isUnion,
      corners,
    );
    // The kernel makes a solid of an operand that has several members.
    return (
      1 +
      within.reduce(
        (most, { nesting, capacity }) => Math.max(most, nesting + Number(capacity > 1)),
        without.nesting,
      )
    );
  }

  /** An instance that is scaled to nothing is how an animation hides it. */
  private addInstance(
    { shapes, worldFromObject, motion = [worldFromObject], retouches }: Instance,
    material: number,
    faces: Faces,
    level: number,
  ): number {
    const { address, nesting } = this.group(shapes, level + 1);
    const transforms = placementNumbers(motion);
    if (transforms.length === 0) return 0;
    const placements = this.tracer.stage(transforms.length === 1 ? transforms[0] : transforms.flat());
    const instance = this.tracer.api.addInstance(material, faces, address, placements, transforms.length);
    if (retouches && instance) this.retouches.attach(instance, retouches);
    return nesting + 1;
  }
}
